"""What the scanning checks share: a file's text, a hit in it, and the shape of a scanner."""

import codecs
from typing import NamedTuple, Protocol

from harness.errors import Unreadable
from harness.repo.tree import Tree, WorkTree, decode

MAX_SCAN_BYTES = 32 * 1024 * 1024
_HEAD_BYTES = 8000


class Hit(NamedTuple):
    line: int
    last_line: int
    key: str  # the same for the same violation, wherever it moves; never shown whole
    detail: str = ""  # shown after the rule, so it never quotes the file's text


class Scanner(Protocol):
    sample_path: str  # a file name, of those it reads, under which to try an example

    def applies(self, tree: Tree, path: str) -> bool:
        """Whether this kind of check reads the file, whatever the constraint's `paths` say."""

    def scan(self, tree: Tree, path: str, text: str) -> list[Hit]:
        """Raises NotEvaluated when it cannot finish."""


def source_text(tree: Tree, path: str) -> str:
    """Empty for a binary file or a link. Raises Unreadable for a text that is too large."""
    try:
        data = tree.own_bytes(path, MAX_SCAN_BYTES) or b""
    except Unreadable:
        if isinstance(tree, WorkTree) and _starts_binary(tree, path):
            return ""
        raise
    return "" if _is_binary(data[:_HEAD_BYTES]) else decode(data)


def _starts_binary(tree: WorkTree, path: str) -> bool:
    try:
        with open(tree.root / path, "rb") as file:
            return _is_binary(file.read(_HEAD_BYTES))
    except OSError:
        return False


def _is_binary(head: bytes) -> bool:
    """A stray NUL in a comment must not hide a source file."""
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return False
    if zeros := head.count(0):
        return (zeros + head.decode(errors="replace").count("\ufffd")) * 50 > len(head)
    return head.startswith(b"%PDF-")
