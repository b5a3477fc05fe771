"""A tree as it would be with some files changed. Nothing is written."""

from bisect import insort
from collections.abc import Mapping

from harness.repo.tree import Tree

# Each file's whole new content. None deletes it.
Files = Mapping[str, str | bytes | None]


def encoded(content: str | bytes) -> bytes:
    return content.encode(errors="surrogateescape") if isinstance(content, str) else content


class Overlay(Tree):
    """As on disk, new content goes where a link points, and a deletion takes the link itself."""

    def __init__(self, base: Tree, files: Files) -> None:
        self._base = base
        self._new = {base.resolve(p): encoded(new) for p, new in files.items() if new is not None}
        super().__init__(base.root, [])
        # To sort and hash a large repository's names again would be most of an overlay's cost.
        self.files, self._names = base.files.copy(), base._names.union(self._new)
        for path in self._new:
            if path not in base._names:
                insort(self.files, path)
        if deleted := {path for path, new in files.items() if new is None}:
            self.files = [path for path in self.files if path not in deleted]
            self._names -= deleted

    def link_target(self, path: str) -> str | None:
        return None if path in self._new else self._base.link_target(path)

    def _load(self, path: str, limit: int) -> bytes | None:
        return self._new[path] if path in self._new else self._base.read_bytes(path, limit)
