"""Read the tests on both sides, match them, and judge each test of the base."""

from collections.abc import Iterator

from harness.audit.changes import Change
from harness.audit.weakening.sides import Sides
from harness.audit.weakening.tests.assertions import Pair, live, missing
from harness.audit.weakening.tests.code import Code
from harness.audit.weakening.tests.deleted import deleted
from harness.audit.weakening.tests.disabled import deselected, is_off, obstructed
from harness.audit.weakening.tests.findings import Finding, merged
from harness.audit.weakening.tests.matching import match
from harness.audit.weakening.tests.runners import Runners
from harness.errors import Place, Unreadable
from harness.repo.diff import FileChange
from harness.repo.tree import Tree
from harness.tools.frameworks.model import Test, TestFile, Tokens
from harness.tools.frameworks.reader import read


def compare(
    sides: Sides, before: Runners, after: Runners, touched: list[FileChange], others: list[str]
) -> Iterator[Change]:
    """`touched` are the changed files with tests, and `others` the unchanged ones to look at."""
    old: list[Test] = []
    new: list[Test] = []
    unread = set()
    for change in touched:
        was, now = _read(sides.base.tree, change.old), _read(sides.head.tree, change.new)
        old += was.tests
        new += now.tests
        # What the parser did not understand at the base either is not this change's doing.
        known = {text for _, text in was.faults}
        faults = [line for line, text in now.faults if text not in known]
        if faults and change.new:
            unread.add(change.old)
            message = "This test file cannot be parsed, so its tests were not all compared."
            yield Change("warning", "tests", message, Place(change.new, faults[0]), kind="tests")
    findings = list(_edited(sides, before, after, old, new, unread))
    for path in others:
        for test in _read(sides.head.tree, path).tests:
            findings += [] if is_off(test) else deselected(test, test, sides, before, after)
    yield from merged(findings)


def _read(tree: Tree, path: str | None) -> TestFile:
    try:
        return read(tree, path) if path else TestFile()
    except Unreadable as error:
        return TestFile(faults=((1, error.cause),))


def _edited(
    sides: Sides,
    before: Runners,
    after: Runners,
    old: list[Test],
    new: list[Test],
    unread: set[str | None],
) -> Iterator[Finding]:
    runs = [not is_off(test) and (after.may_run(test) or not after.answers(test)) for test in new]
    running = [test for test, ok in zip(new, runs, strict=True) if ok]
    new = running + [test for test, ok in zip(new, runs, strict=True) if not ok]
    pairs = match(old, new, sides.moved)
    earlier = {j: old[i] for i, j in pairs.items()}
    written = []
    gained: set[Tokens] = set()
    for j, test in enumerate(running):
        was = earlier.get(j, Test("", ""))
        written += [test] if was.tokens != test.tokens else []
        gained |= {each.tokens for each in missing(live(test), live(was))}
        gained |= {each.tokens for each in missing(test.cases, was.cases)}
    code = Code(sides, old, new)
    for i, test in enumerate(old):
        if is_off(test) or not before.may_run(test):
            continue
        if i not in pairs:
            if test.path not in unread:
                yield from deleted(test, sides, code, written, running)
            continue
        now = new[pairs[i]]
        stopped = [*obstructed(test, now, sides)] or [*deselected(test, now, sides, before, after)]
        yield from stopped
        if not stopped and test.path not in unread:
            yield from Pair(test, now, sides, code, gained).findings()
