"""What became of some lines by a pull request's end: the code before and after."""

import re
import textwrap
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ast_grep_py import SgNode, SgRoot

from harness.errors import Unreadable
from harness.formats.languages import LANGUAGES
from harness.github.closed import ClosedPull
from harness.github.transport import fetch_if_kept
from harness.propose.rules.ruff_search import as_python
from harness.repo.command import ask_git
from harness.repo.diff import FileChange, Hunk, changes_between
from harness.repo.tree import CommitTree
from harness.text.secrets import redact

MAX_STATEMENT_LINES = 15
MAX_EXAMPLE_LINES = 30
MAX_EXAMPLE_CHARS = 3_000
MAX_PARSED_CHARS = 500_000

_STATEMENT = re.compile(r"(?!compound).*(?:statement|declaration)|call|assignment")
_BLOCK = re.compile("block|body|compound|declaration_list")
_PRIVATE_FILE = re.compile(r"(?:^|/)(?:\.env[^/]*|\.netrc|\.npmrc|\.pypirc)$|\.(?:pem|key)$")


class Rework(NamedTuple):
    """The examples are empty where they would be too long, half a statement, or hold a secret."""

    path: str
    bad: str = ""
    good: str = ""


class Versions:
    """One pull request's commits. Each is fetched when it is first needed."""

    def __init__(self, root: Path, pull: ClosedPull) -> None:
        self._root, self.head = root, pull.head
        self.kept = cache(lambda commit: fetch_if_kept(root, commit))
        self._tree = cache(lambda commit: CommitTree(root, commit))
        self._changes = cache(lambda old: {c.old: c for c in changes_between(root, old, pull.head)})

    def as_judged(self, base: str, head: str) -> str | None:
        """The tree that a run saw, which is GitHub's test merge."""
        if not (self.kept(head) and self.kept(base)):
            return None
        return ask_git(self._root, "merge-tree", "--write-tree", "--end-of-options", base, head)

    def lines(self, version: str, path: str) -> list[str]:
        try:
            return (self._tree(version).read(path) or "").split("\n")
        except Unreadable:
            return []

    def has(self, version: str, path: str) -> bool:
        return path in self._tree(version)

    def change(self, version: str, path: str) -> FileChange | None:
        """From that version to the end."""
        found = version != self.head and self.kept(self.head) and self._changes(version).get(path)
        return found or None

    def rework(self, version: str, path: str, lines: range) -> Rework | None:
        """None unless the statement on these lines was changed, in more than its spacing."""
        if not (change := self.change(version, path)):
            return None
        if not change.new:
            return Rework(path)
        before, after = self.lines(version, path), self.lines(self.head, change.new)
        span = _statement(path, before, lines)
        hunks = [hunk for hunk in change.hunks if _touches(hunk, span, before, after)]
        if not hunks:
            return None
        old = range(min(span.start, hunks[0].old.start), max(span.stop, hunks[-1].old.stop))
        start = hunks[0].new.start - (hunks[0].old.start - old.start)
        new = range(start, hunks[-1].new.stop + (old.stop - hunks[-1].old.stop))
        bad, good = _code(before, old), _code(after, new)
        if "".join(bad.split()) == "".join(good.split()):
            return None
        # Where lines were only added beside it, the old code is in the new, and is no bad example.
        usable = bad not in good and all(_usable(path, code) for code in (bad, good))
        return Rework(change.new, bad, good) if usable else Rework(change.new)


def _touches(hunk: Hunk, span: range, before: Sequence[str], after: Sequence[str]) -> bool:
    if hunk.old:
        return hunk.old.start < span.stop and span.start < hunk.old.stop
    if hunk.old.start not in (span.start, span.stop):
        return hunk.old.start in span
    # Lines added right beside it answer the comment, unless a blank line sets them apart.
    nearest = hunk.new.start if hunk.old.start == span.stop else hunk.new.stop - 1
    return bool(_code(after, range(nearest, nearest + 1)) and _code(before, span))


def _statement(path: str, text: Sequence[str], lines: range) -> range:
    """The lines, widened to the whole statement, since a comment on a call may be on any line."""
    language = next((name for name, ends in LANGUAGES.items() if path.endswith(ends)), None)
    source = "\n".join(text)
    if not language or len(source) > MAX_PARSED_CHARS:
        return lines
    node: SgNode | None = SgRoot(source.encode(errors="replace").decode(), language).root()
    while node := node and next((c for c in node.children() if _holds(c, lines)), None):
        # A comment on a block's first line is about that line, and not about all that is in it.
        is_block = any(_BLOCK.search(part.kind()) for part in node.children())
        short = len(_span(node)) <= MAX_STATEMENT_LINES
        if short and not is_block and _STATEMENT.fullmatch(node.kind()):
            return _span(node)
    return lines


def _span(node: SgNode) -> range:
    return range(node.range().start.line + 1, node.range().end.line + 2)


def _holds(node: SgNode, lines: range) -> bool:
    return node.is_named() and lines.start in _span(node) and lines[-1] in _span(node)


def _code(text: Sequence[str], lines: range) -> str:
    return textwrap.dedent("\n".join(text[lines.start - 1 : lines.stop - 1])).strip("\n")


def _usable(path: str, code: str) -> bool:
    short = code.count("\n") < MAX_EXAMPLE_LINES and len(code) <= MAX_EXAMPLE_CHARS
    if not short or _PRIVATE_FILE.search(path) or redact(code) != code:
        return False
    # One example that does not parse would spoil the backtest of its whole lesson.
    return not path.endswith(".py") or as_python(code) is not None
