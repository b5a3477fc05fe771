"""A change as numbered lines, cut into pieces that fit a prompt. No changed line is left out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.check.model import NotEvaluated
from harness.errors import Unreadable
from harness.records.constraints import Constraint
from harness.repo.diff import FileChange, Hunk
from harness.repo.tree import MAX_FILE_BYTES, MAX_SOURCE_BYTES, Tree, decode

CONTEXT = 5
_QUOTE_VIOLATIONS = ("constraints/", "reflections/", "HARNESS.md", "REFLECTION_LOG.md")


class Binary(NotEvaluated):
    pass


class Line(NamedTuple):
    mark: str  # "+", "-", " ", or "" for a gap
    number: int  # in the old file for "-"; 0 for a remark about the file
    text: str
    at: int  # where a finding on it is shown

    def __str__(self) -> str:
        return f"{self.mark} {self.number}|{self.text}" if self.mark else "..."


class Piece(NamedTuple):
    path: str
    about: str
    lines: tuple[Line, ...]

    @property
    def size(self) -> int:
        return len(self.path) + 40 + sum(map(_size, self.lines))

    @property
    def span(self) -> tuple[int, int]:
        changed = [line.at for line in self.lines if line.mark.strip()]
        return changed[0], changed[-1]


def path_of(change: FileChange) -> str:
    return change.new or change.old or ""


def judged_by(constraint: Constraint, change: FileChange) -> bool:
    path = path_of(change)
    return constraint.covers(path) if constraint.paths else not path.startswith(_QUOTE_VIOLATIONS)


def cut(tree: Tree, base: Tree, change: FileChange, limit: int) -> list[Piece]:
    """Pieces of about `limit` characters. Raises NotEvaluated for a file that cannot be shown."""
    about = "new" if not change.old else "changed" if change.new else "deleted"
    pieces, lines, size = [], list[Line](), 0
    for line in _wrapped(_lines(tree, base, change), limit // 2):
        if size + _size(line) > limit:
            pieces.append(lines)
            # A piece starts with a little of what came before.
            lines = [old._replace(mark=" ") for old in lines[-CONTEXT:] if _is_lead_in(old)]
            size = sum(map(_size, lines))
        lines.append(line)
        size += _size(line)
    changed = [part for part in (*pieces, lines) if any(line.mark.strip() for line in part)]
    return [Piece(path_of(change), about, tuple(part)) for part in changed]


def _is_lead_in(line: Line) -> bool:
    return line.mark in ("+", " ") and len(line.text) < 120


def _size(line: Line) -> int:
    return len(line.text) + 10


def _wrapped(lines: Iterator[Line], width: int) -> Iterator[Line]:
    """A very long line comes in overlapping stretches, each with the same number."""
    for line in lines:
        if len(line.text) <= width:
            yield line
        else:
            starts = range(0, len(line.text), width - width // 20) if line.mark != " " else [0]
            yield from (line._replace(text=line.text[at : at + width]) for at in starts)


def _lines(tree: Tree, base: Tree, change: FileChange) -> Iterator[Line]:
    old, new, hunks = change
    if old and new and old != new:
        yield Line("+", 0, f"(renamed from {old!r})", 1)
    limit = MAX_FILE_BYTES if old and new else MAX_SOURCE_BYTES
    before, after = _text(base, old, limit), _text(tree, new, limit)
    if not (old and new):
        if not before and not after:
            yield Line("+" if new else "-", 0, "(an empty file)", 1)
        hunks = (Hunk(range(1, len(before) + 1), range(1, len(after) + 1)),)
    yield from _with_context(before, after, hunks)


def _with_context(before: list[str], after: list[str], hunks: Sequence[Hunk]) -> Iterator[Line]:
    def shown(mark: str, start: int, stop: int) -> Iterator[Line]:
        return (Line(mark, n, after[n - 1], n) for n in range(start, min(stop, len(after) + 1)))

    done = 1  # the first line of the new file that has not been shown
    for index, (old, new) in enumerate(hunks):
        if new.start - CONTEXT > done:
            yield Line("", 0, "", 0)
        yield from shown(" ", max(done, new.start - CONTEXT), new.start)
        for number in range(old.start, min(old.stop, len(before) + 1)):
            at = max(min(new.start, len(after)), 1) if after else number
            yield Line("-", number, before[number - 1], at)
        yield from shown("+", new.start, new.stop)
        done = new.stop + CONTEXT
        if index + 1 < len(hunks):
            done = min(done, hunks[index + 1].new.start)
        yield from shown(" ", new.stop, done)


def _text(tree: Tree, path: str | None, limit: int) -> list[str]:
    if not path:
        return []
    # Never the target's content: the gate has judged only the link's own name.
    if path in tree and (target := tree.link_target(path)):
        return [f"(a link to {target!r})"]
    try:
        text = decode(tree.read_bytes(path, limit) or b"")
    except Unreadable as error:
        raise NotEvaluated(error.cause) from None
    if "\0" in text:
        raise Binary("it is a binary file")
    return text.removesuffix("\n").split("\n") if text else []
