"""Where changes are tried: laid over the tree in memory, or written into one scratch copy."""

import contextlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from harness.check.scratch import scratch_copy, scratch_git
from harness.errors import Place, Unreadable
from harness.propose.proposal import Changes, encoded
from harness.repo.branches import default_branch
from harness.repo.tree import Tree
from harness.repo.worktree import Worktree
from harness.repo.write import write_file


class Edited(Tree):
    """A tree as it would be with the changes."""

    def __init__(self, base: Tree, changes: Changes) -> None:
        self._base, self._changes = base, changes
        kept = [path for path in base.files if path not in changes]
        super().__init__(base.root, kept + [p for p, text in changes.items() if text is not None])

    def link_target(self, path: str) -> str | None:
        return None if path in self._changes else self._base.link_target(path)

    def _load(self, path: str, limit: int) -> bytes | None:
        text = self._changes.get(path)
        return self._base._load(path, limit) if text is None else encoded(text)


def exact_text(tree: Tree, path: str) -> str:
    """A file's text for editing, with its own line ends and byte order mark. Empty if missing."""
    data = tree.read_bytes(path)
    if data is None and not isinstance(tree, Edited) and (tree.root / path).exists():
        raise Unreadable(Place(path), "it is not a file that git tracks or would track")
    if b"\0" in (data or b""):
        raise Unreadable(Place(path), "it is not UTF-8 text, so it is not edited")
    return (data or b"").decode(errors="surrogateescape")


def apply_changes(root: Path, changes: Changes) -> None:
    for path, text in changes.items():
        if text is None:
            (root / path).unlink(missing_ok=True)
        else:
            write_file(root, path, encoded(text))


class Bench:
    """The copy is made when it is first needed, and is put back after each use."""

    def __init__(self, tree: Tree, cleanup: contextlib.ExitStack) -> None:
        self._tree, self._cleanup = tree, cleanup

    @cached_property
    def _copy(self) -> Worktree:
        folder = self._cleanup.enter_context(scratch_copy(self._tree))
        copy = Worktree(folder, default_branch(self._tree.root))
        copy.borrow(self._tree.root, (".venv", "node_modules"))
        return copy

    @property
    def base(self) -> str:
        """The commit that holds the tree as it is today."""
        return self._copy.base

    @contextlib.contextmanager
    def applied(self, changes: Changes) -> Iterator[Path]:
        root = self._copy.root
        try:
            apply_changes(root, changes)
            yield root
        finally:
            scratch_git(root, "reset", "-q", "--hard", self.base)
            scratch_git(root, "clean", "-fdq")
