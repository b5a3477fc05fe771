"""Both trees of a change and its diff, which git works out once, all at the same time."""

from functools import cached_property
from pathlib import Path

from harness.background import in_background
from harness.repo.branches import default_branch
from harness.repo.diff import FileChange, changes, changes_between
from harness.repo.scans import reads_alike
from harness.repo.tree import CommitTree, Tree, WorkTree


class Compared:
    def __init__(self, root: Path, base: str, head: str | None = None) -> None:
        """Without `head`, the change ends in the work tree."""
        self.root = root
        self._diff = in_background(
            lambda: changes_between(root, base, head) if head else changes(root, base)
        )
        self._base = in_background(lambda: CommitTree(root, base))
        self._head = in_background(lambda: CommitTree(root, head) if head else WorkTree(root))
        self._branch = in_background(lambda: default_branch(root))

    @property
    def base(self) -> CommitTree:
        return self._base()

    @property
    def head(self) -> Tree:
        return self._head()

    @property
    def diff(self) -> list[FileChange]:
        return self._diff()

    @property
    def default_branch(self) -> str:
        return self._branch()

    def is_unseen_by(self, reader: Tree) -> bool:
        """Whether the base would have said the same to all that this copy of the head was asked."""
        return self._has_same_names and reads_alike(reader, self.base, self._differing)

    def is_same(self, path: str) -> bool:
        """Of a file that both sides have. A link never counts, since its target may differ."""
        return path not in self._differing and not self.base.link_target(path)

    def base_knowing(self, reader: Tree) -> CommitTree:
        """A copy of the base, with what this copy of the head learned of the unchanged files."""
        base = self.base.unread()
        same = reader.answers.keys() - self._differing - reader.scanned_links.keys()
        base.answers = {p: dict(reader.answers[p]) for p in same if p in base and p in reader}
        return base

    @cached_property
    def _differing(self) -> set[str]:
        paths = {path for change in self.diff for path in change[:2] if path}
        if isinstance(head := self.head, WorkTree):
            paths.update(set(head.unwatched) - head.sparse.keys())
        return paths

    @cached_property
    def _has_same_names(self) -> bool:
        """Whether both trees have the same files and links."""
        base, head = self.base, self.head
        return base.files == head.files and all(
            path in base and base.link_target(path) == head.link_target(path)
            for path in self._differing
        )
