"""A tree as it would be with some files changed. Nothing is written."""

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
        # In the base's order, so that there is next to nothing left to sort.
        listed = base.files + [path for path in self._new if path not in base._names]
        if deleted := {path for path, new in files.items() if new is None}:
            listed = [path for path in listed if path not in deleted]
        super().__init__(base.root, listed)

    def link_target(self, path: str) -> str | None:
        return None if path in self._new else self._base.link_target(path)

    def _load(self, path: str, limit: int) -> bytes | None:
        return self._new[path] if path in self._new else self._base.read_bytes(path, limit)
