"""A test file without the statements that a change touches.

Where both sides leave the same remainder, and it needs nothing of what was taken out, its tests are
the same on both. That is told without reading the body of any test.
"""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from harness.formats.syntax import faults
from harness.tools.frameworks.model import Test
from harness.tools.frameworks.reader import Reader
from harness.tools.frameworks.scopes import Scope
from harness.tools.frameworks.source import line_of, span

if TYPE_CHECKING:
    from ast_grep_py import SgNode


class Remainder(NamedTuple):
    lines: list[str]  # as `written` gives them
    tests: list[Test]  # with only what a runner selects them by
    names: set[str]  # which the statements that were taken out define
    lost_tests: bool  # whether there is a test among those


def written(text: str) -> list[str]:
    """The lines that are not blank."""
    return [line.rstrip() for line in text.split("\n") if line.strip()]


def remainder(reader: Reader, changed: Sequence[range]) -> Remainder | None:
    """None if what stands in these lines may bear on the rest of the file."""
    source, top = reader.source, reader.scopes[0]
    statements = list(_touched(top, changed))
    extents = list(map(span, statements))
    numbers = {number for node in statements for number in _lines(node)}
    taken = {s for s in reader.scopes[1:] if any(a <= span(s.node)[0] < b for a, b in extents)}
    edges = [0, *(edge for extent in extents for edge in extent), len(source.text)]
    text = "".join(source.text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
    names = {scope.name for scope in taken if not _is_under_test(scope, reader)}
    if (
        faults(source.root)
        or any(scope.role == "setup" or scope in reader.focused for scope in taken)
        or any(_parts_from_its_mark(node, statements, reader) for node in statements)
        or any(_is_affected(scope, scope in taken, numbers, reader) for scope in reader.scopes)
        or (names and not names.isdisjoint(re.findall(r"[\w$]+", text)))
    ):
        return None
    chains = list(reader.chains())
    kept = [reader.heading(chain) for chain in chains if taken.isdisjoint(chain)]
    return Remainder(written(text), kept, names, len(kept) < len(chains))


def _lines(node: "SgNode") -> range:
    extent = node.range()
    return range(extent.start.line + 1, extent.end.line + 1 + bool(extent.end.column))


def _touched(group: Scope, changed: Sequence[range]) -> Iterator["SgNode"]:
    """The statements of the innermost groups. An empty range touches one that it stands inside."""
    kept = [
        each
        for each in group.children
        if each.role == "group" and not any(line_of(each.node) in lines for lines in changed)
    ]
    for node in group.body.named_children():
        own = _lines(node)
        if any(lines.start < own.stop and own.start < lines.stop for lines in changed):
            start, end = span(node)
            inner = [each for each in kept if start <= span(each.node)[0] < end]
            yield from (n for each in inner for n in _touched(each, changed)) if inner else [node]


def _is_under_test(scope: Scope, reader: Reader) -> bool:
    """Such code is no test's helper."""
    top = reader.scopes[0]
    beside = reader.framework.beside_code and all(each.role != "test" for each in top.children)
    return beside and scope.role == "helper" and scope.parent is top


def _parts_from_its_mark(node: "SgNode", taken: list["SgNode"], reader: Reader) -> bool:
    """In the remainder, the mark above it would stand on the next statement."""
    before = node.prev()
    while before and (before in taken or before.kind().endswith("comment")):
        before = before.prev()
    return before is not None and before.kind() in reader.framework.marks


def _is_affected(scope: Scope, is_taken: bool, lines: set[int], reader: Reader) -> bool:
    """Whether a scope that stays loses one of these lines: a mark, a skip or a part of itself."""
    if is_taken:
        return False
    if scope.role != "group":
        return any(line in lines for line in (*_lines(scope.node), *(m.line for m in scope.marks)))
    body = reader.body(scope)
    stops = [each.line for each in (*body.skips, *body.early_returns())]
    return not lines.isdisjoint([*stops, *(mark.line for mark in scope.marks)])
