"""Read a file in order to change it."""

from harness.errors import Place, Unreadable
from harness.repo.overlay import Overlay
from harness.repo.tree import Tree


def exact_text(tree: Tree, path: str) -> str:
    """A file's text for editing, with its own line ends and byte order mark. Empty if missing."""
    data = tree.read_bytes(path)
    if data is None and not isinstance(tree, Overlay) and (tree.root / path).exists():
        raise Unreadable(Place(path), "it is not a file that git tracks or would track")
    if b"\0" in (data or b""):
        raise Unreadable(Place(path), "it is not UTF-8 text, so it is not edited")
    return (data or b"").decode(errors="surrogateescape")
