"""Read the tests of one file."""

import re
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

from harness.formats.syntax import faults, language_of
from harness.repo.tree import Tree, per_tree
from harness.text.regex import lazy
from harness.tools.frameworks.bodies import Body, obstacle
from harness.tools.frameworks.model import Case, Obstacle, Test, TestFile
from harness.tools.frameworks.registry import framework_of
from harness.tools.frameworks.scopes import Mark, Scope, as_callee, outline, value_of
from harness.tools.frameworks.source import Source, flat, line_of, span

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_SKIPPED_CASE = lazy(r"marks\s*=.*\b(skip|xfail)|\b[sS]kip\w*:\s*(true|\")", re.S)


@per_tree
def read(tree: Tree, path: str) -> TestFile:
    """Raises Unreadable for a file that the tree refuses."""
    reader = reader_of(tree, path)
    if not reader:
        return TestFile()
    source = reader.source
    lines = source.text.split("\n")
    broken = tuple((line, "".join(lines[line - 1 : line]).strip()) for line in faults(source.root))
    return TestFile(tuple(map(reader.test, reader.chains())), broken)


@per_tree
def selectable(tree: Tree, path: str) -> list[Test]:
    """The file's tests, with no more than a runner selects them by. That is quicker to read."""
    reader = reader_of(tree, path)
    if not reader:
        return []
    by_body = re.search(reader.framework.selected_by, reader.source.text)
    return list(map(reader.test if by_body else reader.heading, reader.chains()))


def shared_obstacles(tree: Tree, path: str) -> dict[str, tuple[Obstacle, ...]]:
    """By the name that a test of another file would use."""
    reader = reader_of(tree, path)
    found: dict[str, tuple[Obstacle, ...]] = {}
    for name, each in reader.offered() if reader else ():
        found[name] = (*found.get(name, ()), each)
    return found


def reader_of(tree: Tree, path: str) -> "Reader | None":
    return _reader(path, tree.read(path) or "") if framework_of(path) else None


@lru_cache(32)  # several finders read a changed file, and a syntax tree is too large to keep all
def _reader(path: str, text: str) -> "Reader | None":
    framework, language = framework_of(path), language_of(path)
    return Reader(path, Source(text, language, framework)) if framework and language else None


def _rows(source: Source) -> Iterator["SgNode"]:
    """To find the tables is many times quicker than to test each node for standing in one."""
    yield from source.find(source.framework.cases)
    for table in source.find(source.framework.tables):
        yield from (row for row in table.named_children() if not row.kind().endswith("comment"))


def _bases(scope: Scope) -> tuple[str, ...]:
    bases = scope.node.field("superclasses") or scope.node.field("superclass")
    return tuple(base.text() for base in bases.named_children()) if bases else ()


def _redefinition(scope: Scope) -> Scope | None:
    siblings = scope.parent.children if scope.parent else []
    later = (each for each in siblings if each.name == scope.name and each.start > scope.start)
    return next(later, None)


class Reader:
    def __init__(self, path: str, source: Source) -> None:
        self.path, self.source, self.framework = path, source, source.framework
        self.scopes = list(outline(source).walk())
        self.helpers = {scope.name: scope for scope in self.scopes if scope.role == "helper"}
        self.body = cache(lambda scope: Body(scope, source))
        self.focused = {
            scope: mark.line
            for scope in self.scopes
            for mark in scope.marks
            if re.search(self.framework.focus, mark.text)
        }

    @cached_property
    def rows(self) -> list[tuple[tuple[int, int], "SgNode"]]:
        return sorted(((span(row), row) for row in _rows(self.source)), key=lambda each: each[0][0])

    @cached_property
    def values(self) -> set[str]:
        return {token for extent, _ in self.rows for token in self.source.tokens(*extent)}

    def chains(self) -> Iterator[list[Scope]]:
        """For each test, the scopes from the file down to it."""
        groups = {scope.name: scope for scope in self.scopes if scope.role == "group"}
        for scope in self.scopes:
            if scope.role == "test":
                yield scope.chain()
            for base in filter(None, map(groups.get, _bases(scope))):
                own = {child.name for child in scope.children}
                inherited = (c for c in base.children if c.role == "test" and c.name not in own)
                yield from ([*scope.chain(), each] for each in inherited)

    def heading(self, chain: list[Scope]) -> Test:
        """What a runner selects a test by, without anything that its body says."""
        scope, framework, marks = chain[-1], self.framework, self._marks(chain)
        tags = (re.search(framework.tag, mark.text) for mark in marks)
        return Test(
            self.path,
            scope.name,
            groups=tuple(each.name for each in chain[1:-1]),
            line=line_of(scope.node.field("name") or scope.node),
            marks=frozenset(tag[1].replace(" ", "") for tag in tags if tag),
            bases=_bases(chain[-2]),
            parametrised=any(each.computed for each in chain)
            or any(re.search(framework.parametrised, mark.text) for mark in marks),
        )

    def test(self, chain: list[Scope]) -> Test:
        scope = chain[-1]
        helpers = self._helpers_of(scope)
        parts = [*scope.walk(), *helpers]
        extents = [(part.start, part.end) for part in (scope, *helpers)] + self._tables_over(scope)
        cases = tuple(dict.fromkeys(case for each in extents for case in self._cases(*each)))
        return self.heading(chain)._replace(
            obstacles=tuple(dict.fromkeys(self._obstacles(chain, helpers))),
            assertions=tuple(each for part in parts for each in self.body(part).assertions),
            cases=cases,
            tokens=self._tokens(scope),
            body=scope.body.text(),
            uses=self._uses(chain, helpers),
        )

    def _uses(self, chain: list[Scope], helpers: list[Scope]) -> frozenset[str]:
        setups = (each for outer in chain for each in outer.children if each.role == "setup")
        parts = (chain[-1], *helpers, *setups)
        names = {token for part in parts for token in self.source.tokens(part.start, part.end)}
        heads = (text for each in chain for text in (*(m.text for m in each.marks), *_bases(each)))
        names.update(re.findall(r"\w+", " ".join(heads)))
        return frozenset(names - self.helpers.keys())

    def offered(self) -> Iterator[tuple[str, Obstacle]]:
        """What using each helper or base class does to a test of another file."""
        marks = self.framework.disabling_marks
        for scope in self.scopes[1:]:
            if scope.role == "helper":
                parts = [scope, *self._helpers_of(scope)]
                value = value_of(scope.node)
                said = [Mark(line_of(value), as_callee(value))] if value else []
            elif scope.role == "group":
                parts = [each for each in scope.children if each.role == "setup"]
                said = scope.marks
            else:
                continue
            found = [obstacle(marks, mark.text, mark.line) for mark in said]
            found += [skip for part in parts for skip in self.body(part).skips]
            yield from ((scope.name, each._replace(file=self.path)) for each in found if each)

    def _tokens(self, scope: Scope) -> tuple[str, ...]:
        start, end = span(scope.body)
        above = (extent for extent, _ in self.rows if scope.start <= extent[0] < start)
        edges = [start, *(edge for extent in self.body(scope).idle() for edge in extent), end]
        live = zip(edges[::2], edges[1::2], strict=True)
        parts = (self.source.tokens(*extent) for extent in (*above, *live))
        return tuple(token for part in parts for token in part)

    def _marks(self, chain: list[Scope]) -> list[Mark]:
        return [self._resolved(mark) for each in chain for mark in each.marks]

    def _resolved(self, mark: Mark) -> Mark:
        """`@posix_only` stands for the value of that variable."""
        helper = self.helpers.get(mark.text.removeprefix("@"))
        value = helper.node.field("right") if helper else None
        return mark._replace(text=flat(value.text())) if value else mark

    def _helpers_of(self, scope: Scope) -> list[Scope]:
        """The file's functions, fixtures and tables that it names, and those that they name."""
        found = [scope]
        chain = scope.chain()
        within = chain[1] if self.framework.beside_code and len(chain) > 2 else chain[0]
        for each in found:
            for word in dict.fromkeys(self.source.tokens(each.start, each.end)):
                helper = self.helpers.get(word)
                if helper and helper not in found and within.start <= helper.start < within.end:
                    found.append(helper)
        return found[1:]

    def _tables_over(self, scope: Scope) -> list[tuple[int, int]]:
        """Where the rows stand that a loop makes into tests. Go's belong to the parent test."""
        found = []
        inside_test = any(each.role == "test" for each in scope.chain()[:-1])
        for outer in scope.node.ancestors() if self.rows and not inside_test else ():
            start = span(outer)[0]
            if head := self.source.match(self.framework.row_loop, outer):
                named = filter(None, map(self.helpers.get, self.source.tokens(start, head.end())))
                found += [(start, head.end()), *((each.start, each.end) for each in named)]
        return found

    def _cases(self, first: int, last: int) -> Iterator[Case]:
        for (start, end), node in self.rows:
            if first <= start < last:
                skipped = bool(_SKIPPED_CASE.search(self.source.text, start, end))
                yield Case(line_of(node), self.source.tokens(start, end), skipped)

    def _obstacles(self, chain: list[Scope], helpers: list[Scope]) -> Iterator[Obstacle]:
        for mark in self._marks(chain):
            if found := obstacle(self.framework.disabling_marks, mark.text, mark.line):
                yield found
        for outer, inner in zip(chain, [*chain[1:], None], strict=True):
            body = self.body(outer)
            yield from body.skips
            yield from body.passed_over(self.values)
            returns = body.early_returns()
            yield from (each for each in returns if not inner or each.line < line_of(inner.node))
            for setup in (each for each in outer.children if each.role == "setup"):
                yield from self.body(setup).skips
            if inner and (conditions := body.conditions(inner.node, loops=False)) != []:
                unless = f"not ({' and '.join(conditions)})" if conditions else ""
                yield Obstacle("skipped", line_of(inner.node), unless)
            if inner and self.framework.redefines and (later := _redefinition(inner)):
                yield Obstacle("redefined", line_of(later.node))
        for helper in helpers:
            yield from self.body(helper).skips
        related = {*chain, *chain[-1].walk()}
        if self.focused and related.isdisjoint(self.focused):
            yield Obstacle("hidden", min(self.focused.values()))
