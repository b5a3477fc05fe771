"""New comments that silence a finding, and baselines of accepted findings that grow."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from harness.audit.changes import Change
from harness.audit.weakening.losses import listed
from harness.audit.weakening.sides import Sides, tool_cell
from harness.errors import Place
from harness.formats.globs import path_selector
from harness.formats.syntax import language_of, parse
from harness.repo.diff import FileChange
from harness.repo.tree import Tree
from harness.text.escape import counted
from harness.text.regex import lazy
from harness.tools.spec import Spec

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_GENERATED = lazy(r"(?i)@generated|do not edit|auto-?generated")
_TEST_FILE = lazy(r"(?:^|[/._-])(?:tests?|specs?|e2e)[/._-]")
_RULE_LIST = lazy(r"[^\s,]*\s*[^\s,]*(?:\s*,\s*[^\s,]+)*")  # what follows `noqa`: `: E501, F401`
_QUOTED = lazy("string|regex")
_COUNT = lazy(r"""\bcount["']?\s*(?::|=>)\s*(\d{1,9})""")


class Mark(NamedTuple):
    """One rule that one comment silences."""

    place: Place
    column: int
    tool: str
    pattern: str
    comment: str  # up to the end of its list of rules
    line: str


def changes(sides: Sides) -> Iterator[Change]:
    # A skipped test is for the finder of tests to judge.
    tools = [spec for spec in sides.tools if spec.role != "test"]
    yield from _comments(sides, tools)
    for spec in tools:
        yield from _baselines(sides, spec) if spec.baselines else ()


def _comments(sides: Sides, tools: Sequence[Spec]) -> Iterator[Change]:
    base, head = sides.base.tree, sides.head.tree
    added = [
        mark
        for path, change in sides.by_new.items()
        for mark in _marks(head, path, _written_lines(path, change), tools)
    ]
    removed = [
        mark._replace(place=Place(change.new or path))
        for path, change in (sides.by_old.items() if added else ())
        for mark in _marks(base, path, change.removed_lines, tools)
    ]
    # The same line has moved, or it is edited in its file, or both.
    added, removed = _unmatched(added, removed, lambda mark: mark.line)
    added, removed = _unmatched(added, removed, lambda mark: (mark.place.file, mark.pattern))
    added, removed = _unmatched(added, removed, lambda mark: mark.comment)
    by_file: dict[str, list[Mark]] = {}
    for mark in dict.fromkeys(added):
        by_file.setdefault(mark.place.file, []).append(mark)
    for path, marks in by_file.items():
        if marks := _in_effect(sides, path, marks, tools):
            yield _finding(path, marks)


def _finding(path: str, marks: Sequence[Mark]) -> Change:
    comments = listed([f"`{text}`" for text in dict.fromkeys(m.comment for m in marks)], "form")
    message = f"This file gets {counted(len(marks), 'new suppression')}: {comments}."
    lost = frozenset(f"{path}:{mark.line}" for mark in marks)
    return Change("warning", marks[0].tool, message, marks[0].place, lost=lost, kind="suppressions")


def _written_lines(path: str, change: FileChange) -> list[int]:
    """New tests misuse code on purpose, so in a test file only an edit of old lines counts."""
    if not _TEST_FILE.search(path):
        return change.added_lines
    edits = (hunk for hunk in change.hunks if change.old and len(hunk.new) <= len(hunk.old) + 1)
    return [line for hunk in edits for line in hunk.new]


def _marks(tree: Tree, path: str, lines: Sequence[int], tools: Sequence[Spec]) -> Iterator[Mark]:
    patterns = {pattern: spec.id for spec in tools for pattern in _patterns(spec, path)}
    text = tree.text(path).split("\n") if patterns and lines else []
    for number in lines if text else ():
        place, line = Place(path, number), "".join(text[number - 1 : number])
        for pattern, tool in patterns.items():
            found = re.search(pattern, line)
            if found and (rules := _RULE_LIST.match(line, found.end())):
                comment = line[found.start() : rules.end()].strip()
                mark = Mark(place, found.start(), tool, pattern, comment, line.strip())
                yield from [mark] * (1 + rules[0].count(","))


def _patterns(spec: Spec, path: str) -> list[str]:
    checks = spec.handles(path) or path.endswith(spec.also)
    return [*spec.suppressions.values(), *spec.also_silenced_by] if checks else []


def _unmatched(
    added: list[Mark], removed: list[Mark], key: Callable[[Mark], Hashable]
) -> tuple[list[Mark], list[Mark]]:
    def without(marks: list[Mark], others: list[Mark]) -> list[Mark]:
        left, kept = Counter(map(key, others)), []
        for mark in marks:
            left[key(mark)] -= 1
            if left[key(mark)] < 0:
                kept.append(mark)
        return kept

    return without(added, removed), without(removed, added)


def _in_effect(sides: Sides, path: str, marks: list[Mark], tools: Sequence[Spec]) -> list[Mark]:
    """Not those in a generated file, in a file that their tools leave out, or in a string."""
    text, language = sides.head.tree.text(path), language_of(path)
    old = sides.by_new[path].old
    if _GENERATED.search(sides.base.tree.text(old) if old else text, 0, 500):
        return []
    heeded = set()
    for spec in (spec for spec in tools if _patterns(spec, path)):
        seen = tool_cell(sides.head, spec.id, None, path).seen
        if not seen or seen.cause != "paths-uncovered":
            heeded.update(_patterns(spec, path))
    marks = [mark for mark in marks if mark.pattern in heeded]
    if not (marks and language):
        return marks
    root = parse(text, language)
    return [m for m in marks if not _QUOTED.search(_kind_at(root, (m.place.line - 1, m.column)))]


def _kind_at(node: "SgNode", at: tuple[int, int]) -> str:
    """That of the innermost node at a line and column."""
    for child in node.children():
        start, end = child.range().start, child.range().end
        if (start.line, start.column) <= at < (end.line, end.column):
            return _kind_at(child, at)
    return node.kind()


def _baselines(sides: Sides, spec: Spec) -> Iterator[Change]:
    """Taken together, so that one may be split or moved."""
    is_baseline = path_selector(spec.baselines)
    sizes = {
        change: (_size(sides.base.tree, change.old), _size(sides.head.tree, change.new))
        for change in sides.diff
        if is_baseline(change.new or change.old or "")
    }
    counts, lines = (sum(new[i] - old[i] for old, new in sizes.values()) for i in (0, 1))
    for change, (old, new) in sizes.items() if (counts, lines) > (0, 0) else ():
        if change.new and new > old:
            more = f"accepts {counted(new[0] - old[0], 'more finding')}" if counts else "grows"
            place = Place(change.new, next(iter(change.added_lines), 1))
            lost = frozenset({f"{change.new}:{new}"})
            message = f"The baseline of {spec.name} {more}."
            yield Change("warning", spec.id, message, place, lost=lost, kind="suppressions")


def _size(tree: Tree, path: str | None) -> tuple[int, int]:
    """The sum of a baseline's counts, which not every format has, and its lines."""
    text = tree.text(path) if path else ""
    lines = [line for line in map(str.strip, text.split("\n")) if line and line[0] != "#"]
    return sum(map(int, _COUNT.findall(text))), len(lines)
