"""What became of some lines by a pull request's end: the code before and after."""

import re
import textwrap
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ast_grep_py import SgNode

from harness.errors import Unreadable
from harness.formats.syntax import language_of, parse
from harness.github.closed import ClosedPull
from harness.github.transport import fetch_if_kept
from harness.propose.examples.fragments import completed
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
        self._root, self._base, self.head = root, pull.base, pull.head
        self.own_files = cache(self._own_files)
        self.kept = cache(lambda commit: fetch_if_kept(root, commit))
        self._tree = cache(lambda commit: CommitTree(root, commit))
        self._changes = cache(lambda old: changes_between(root, old, pull.head))

    def as_judged(self, base: str, head: str) -> str | None:
        """The tree that a run saw, which is GitHub's test merge."""
        if not (self.kept(head) and self.kept(base)):
            return None
        return ask_git(self._root, "merge-tree", "--write-tree", "--end-of-options", base, head)

    def _own_files(self, version: str) -> list[str]:
        """Those that the pull request changed at that version, and not the branch that it is on."""
        known = self._base and self.kept(self._base) and self.kept(version)
        start = known and ask_git(self._root, "merge-base", "--end-of-options", self._base, version)
        changes = changes_between(self._root, start, version) if start else []
        return [change.new for change in changes if change.new]

    def touched_after(self, version: str) -> list[str]:
        if version == self.head or not (self.kept(version) and self.kept(self.head)):
            return []
        later = {change.new for change in self._changes(version)}
        return [path for path in self.own_files(self.head) if path in later]

    def only_rework(self, version: str, path: str) -> Rework | None:
        """Where one place in the file is all that changed."""
        change = self.change(version, path)
        if not change or len(change.hunks) != 1 or not change.hunks[0].old:
            return None
        return self.rework(version, path, change.hunks[0].old)

    def lines(self, version: str, path: str) -> list[str]:
        try:
            return (self._tree(version).read(path) or "").split("\n")
        except Unreadable:
            return []

    def has(self, version: str, path: str) -> bool:
        return path in self._tree(version)

    def change(self, version: str, path: str) -> FileChange | None:
        """From that version to the end."""
        changes = self._changes(version) if version != self.head and self.kept(self.head) else []
        return next((change for change in changes if change.old == path), None)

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
        usable = all(_usable(path, code) for code in (bad, good))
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
    language = language_of(path)
    source = "\n".join(text)
    if not language or len(source) > MAX_PARSED_CHARS:
        return lines
    node: SgNode | None = parse(source.encode(errors="replace").decode(), language)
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
    return not path.endswith(".py") or completed(code, "python") is not None
