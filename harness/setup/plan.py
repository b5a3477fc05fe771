"""The files that `init` is going to write. Nothing reaches the disk before `save`."""

import os
from collections.abc import Mapping
from pathlib import Path

from harness.errors import HarnessError, Unreadable
from harness.repo.command import ask_git
from harness.repo.tree import Tree, ancestors
from harness.repo.write import write_file


class PlannedTree(Tree):
    """A tree as it would be with these files written."""

    def __init__(self, base: Tree, files: Mapping[str, bytes]) -> None:
        self._base = base
        self._planned = {base.resolve(path): data for path, data in files.items()}
        super().__init__(base.root, list({*base.files, *self._planned}))

    def link_target(self, path: str) -> str | None:
        return None if path in self._planned else self._base.link_target(path)

    def _load(self, path: str, limit: int) -> bytes | None:
        return self._planned[path] if path in self._planned else self._base._load(path, limit)


class Plan:
    def __init__(self, tree: Tree) -> None:
        self.original = tree
        self.tree = tree  # with every file that was added
        self._files: dict[str, bytes] = {}
        self._seen: dict[str, bytes | None] = {}

    def obstacle(self, path: str) -> str:
        """Why this file must not be written; empty when it may be."""
        try:
            real = self.original.resolve(path)
            self._seen.setdefault(real, self.original.read_bytes(real))
        except Unreadable as error:
            return f"{error}."
        if real in self._files or self._seen[real] is not None:
            return ""
        root = self.tree.root
        if ask_git(root, "check-ignore", "--", real):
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
        self.tree = PlannedTree(self.original, self._files)

    def changed(self) -> list[str]:
        return sorted(path for path, data in self._files.items() if data != self._seen[path])

    def save(self) -> None:
        """Questions can take long, so first make sure that nobody edited a file meanwhile."""
        root = self.tree.root
        for path in self.changed():
            if _on_disk(root / path) != self._seen[path]:
                raise HarnessError(f"nothing was written, because {path} has changed meanwhile.")
        for path in self.changed():
            write_file(root, path, self._files[path])


def _on_disk(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
