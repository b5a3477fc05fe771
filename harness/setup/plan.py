"""The files that `init` is going to write. Nothing reaches the disk before `save`."""

import os
from collections.abc import Mapping

from harness.errors import HarnessError, Unreadable
from harness.repo.command import ask_git
from harness.repo.overlay import Overlay
from harness.repo.tree import Tree, ancestors, per_tree
from harness.repo.write import write_files
from harness.trace.ci import WORKFLOWS, is_workflow


class Plan:
    def __init__(self, tree: Tree) -> None:
        self.original = tree
        self._tree: Tree | None = tree
        self._files: dict[str, bytes] = {}
        self._seen: dict[str, bytes | None] = {}

    @property
    def tree(self) -> Tree:
        """With every file that was added."""
        if self._tree is None:
            self._tree = Overlay(self.original, self._files)
        return self._tree

    def obstacle(self, path: str) -> str:
        """Why this file must not be written; empty when it may be."""
        try:
            real = self.original.resolve(path)
            self._seen.setdefault(real, self.original.read_bytes(real))
        except Unreadable as error:
            return f"{error}."
        if real in self._files or self._seen[real] is not None:
            return ""
        root = self.original.root
        if _is_ignored(self.original, real):
            return f"git ignores {real}."
        if os.path.lexists(root / real):
            return f"{real} exists, and is not a file that git tracks."
        folder = next((each for each in ancestors(real)[1:] if each in self.original), None)
        return f"{folder} is not a folder of this repository." if folder else ""

    def add(self, files: Mapping[str, bytes]) -> None:
        for path, data in files.items():
            if reason := self.obstacle(path):
                raise HarnessError(f"nothing was written, because {reason}")
            self._files[self.original.resolve(path)] = data
        self._tree = None

    def changed(self) -> list[str]:
        return sorted(path for path, data in self._files.items() if data != self._seen[path])

    def save(self) -> None:
        write_files(self.original, {path: self._files[path] for path in self.changed()})


@per_tree
def _is_ignored(tree: Tree, path: str) -> bool:
    """A large index is slow to read, and only matters when a pattern matches."""
    asks = (("--no-index", "--", path), ("--", path))
    return all(ask_git(tree.root, "check-ignore", *words) for words in asks)


@per_tree
def own_workflows(tree: Tree) -> Tree:
    """Without the workflows that never name harness, whose trace takes the most time.

    What is found to run here runs in the whole tree too. What is not may still run there.
    """
    paths = filter(is_workflow, tree.under(WORKFLOWS))
    others = [path for path in paths if "harness" not in tree.text(path)]
    return Overlay(tree, dict.fromkeys(others)) if others else tree
