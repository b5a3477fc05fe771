"""Read the tests on both sides, match them, and judge each test of the base."""

from collections.abc import Iterator

from harness.audit.changes import Change
from harness.audit.weakening.sides import Sides
from harness.audit.weakening.tests.assertions import Pair, missing
from harness.audit.weakening.tests.code import Code, literals
from harness.audit.weakening.tests.deleted import deleted
from harness.audit.weakening.tests.deselected import deselected
from harness.audit.weakening.tests.disabled import disabled
from harness.audit.weakening.tests.findings import Finding, merged
from harness.audit.weakening.tests.matching import match
from harness.audit.weakening.tests.runners import Runners
from harness.audit.weakening.tests.shared import is_held_alike, with_shared
from harness.errors import Place, Unreadable
from harness.repo.diff import FileChange
from harness.repo.tree import Tree
from harness.tools.frameworks.model import Test, TestFile, Tokens
from harness.tools.frameworks.reader import read, selectable
from harness.tools.frameworks.registry import named_like_tests


class Comparison:
    def __init__(self, sides: Sides, before: Runners, after: Runners) -> None:
        self.sides, self.before, self.after = sides, before, after
        self.unparsed: list[FileChange] = []

    def changes(self, touched: list[FileChange], others: list[str]) -> Iterator[Change]:
        """`touched` are the changed files with tests, and `others` the unchanged ones to read."""
        old: list[Test] = []
        new: list[Test] = []
        for change in touched:
            was = _read(self.sides.base.tree, change.old)
            now = _read(self.sides.head.tree, change.new)
            old += was.tests
            new += now.tests
            yield from self._faults(change, was, now)
        findings = list(self._edited(old, new))
        for path in filter(self._may_lose_tests, others):
            for test in _read(self.sides.head.tree, path).tests:
                if not test.off:
                    findings += deselected(test, test, self.sides, self.before, self.after)
        yield from merged(findings)

    def _may_lose_tests(self, path: str) -> bool:
        try:
            tests = selectable(self.sides.head.tree, path)
        except Unreadable:
            return False  # nor can its tests be read in full
        return any(any(deselected(t, t, self.sides, self.before, self.after)) for t in tests)

    def _faults(self, change: FileChange, was: TestFile, now: TestFile) -> Iterator[Change]:
        # The parser rejects some valid code. Where it did so at the base too, it reads past that.
        known = {text for _, text in was.faults} if was.tests else set()
        line = next((line for line, text in now.faults if text not in known), 0)
        holds_tests = named_like_tests(change.new or "") or any(map(self.before.runs, was.tests))
        if line and change.new and holds_tests:
            self.unparsed.append(change)
            message = "This test file cannot be parsed, so its tests were not all compared."
            yield Change("warning", "tests", message, Place(change.new, line), kind="tests")

    def _edited(self, old: list[Test], new: list[Test]) -> Iterator[Finding]:
        running = [test for test in new if self._runs(test)]
        new = running + [test for test in new if not self._runs(test)]
        pairs = match(old, new, self.sides.moved)
        earlier = {j: old[i] for i, j in pairs.items()}
        written = []
        gained: set[Tokens] = set()
        for j, test in enumerate(running):
            was = earlier.get(j, Test("", ""))
            if _content(was) == _content(test):
                continue
            if test.live and _has_grown(was, test):
                written.append(test)
            gained |= {each.tokens for each in missing(test.live, was.live)}
            gained |= {each.tokens for each in missing(test.cases, was.cases)}
        code = Code(self.sides)
        for i, test in enumerate(old):
            if test.off or not self.before.may_run(test):
                continue
            now = new[pairs[i]] if i in pairs else None
            stopped = self._stopped(test, now) if now else []
            yield from stopped
            if self._is_unparsed(test) or any(each.level == "failure" for each in stopped):
                continue
            if not now:
                yield from deleted(test, self.sides, code, written, running)
            elif _content(test) != _content(now):
                yield from filter(None, [Pair(test, now, self.sides, code, gained).finding()])

    def _is_unparsed(self, test: Test) -> bool:
        """It is, or may have moved to, a file that does not parse."""
        text = self.sides.head.tree.text
        return any(c.old == test.path or test.name in text(c.new or "") for c in self.unparsed)

    def _runs(self, test: Test) -> bool:
        """At the head. Without a runner there, the lost step is the finding, and not each test."""
        return not test.off and (self.after.may_run(test) or not self.after.answers(test))

    def _stopped(self, old: Test, new: Test) -> list[Finding]:
        found = [] if is_held_alike(old, new, self.sides) else self._disabled(old, new)
        return found or list(deselected(old, new, self.sides, self.before, self.after))

    def _disabled(self, old: Test, new: Test) -> list[Finding]:
        before = with_shared(old, self.sides.base.tree)
        after = with_shared(new, self.sides.head.tree)
        if before.off:  # by a name alone, which may mean something else here
            before, after = old, new
        return list(disabled(before, after, self.sides))


def _content(test: Test) -> tuple[object, ...]:
    """All that a `Pair` compares, without the lines."""
    parts = [part[1:] for part in (*test.assertions, *test.cases)]
    return test.body, test.tokens, parts


def _has_grown(was: Test, now: Test) -> bool:
    return len(now.live) > len(was.live) or len(literals(now.tokens)) > len(literals(was.tokens))


def _read(tree: Tree, path: str | None) -> TestFile:
    try:
        return read(tree, path) if path else TestFile()
    except Unreadable as error:
        return TestFile(faults=((1, error.cause),))
