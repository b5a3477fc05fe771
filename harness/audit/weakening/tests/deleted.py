"""A test that no test of the head matches."""

from collections.abc import Iterator, Sequence

from harness.audit.weakening.sides import Sides
from harness.audit.weakening.tests.assertions import live, removed_at
from harness.audit.weakening.tests.code import Code, literals, words, words_in
from harness.audit.weakening.tests.findings import Finding
from harness.errors import Place
from harness.tools.frameworks.model import Test

MOST = 0.75


def deleted(
    test: Test, sides: Sides, code: Code, written: Sequence[Test], running: Sequence[Test]
) -> Iterator[Finding]:
    """`written` are the running tests that the change added or edited."""
    if _is_covered(test, code, written, running):
        return
    place = removed_at(Place(test.path, test.line), sides)
    left = " ".join(words(sides.head.tree.text(sides.moved(test.path) or "")))
    body = words(test.body)
    if len(body) > 2 and left.count(" ".join(body)) >= " ".join(
        words(sides.base.tree.text(test.path))
    ).count(" ".join(body)):
        message = "The code of {} is still there, but is commented out or no longer a test."
        yield Finding("failure", "tests", message, test, place)
    elif code.removes((test.name, *test.tokens)):
        return
    elif code.lines_removed > 2:
        message = "This deletes {} and changes the code. No test seems to take its place."
        yield Finding("warning", "tests", message, test, place)
    else:
        message = "This deletes {}. No test takes its place, and the code that it tested remains."
        yield Finding("failure", "tests", message, test, place)


def _is_covered(test: Test, code: Code, written: Sequence[Test], running: Sequence[Test]) -> bool:
    """It was a duplicate, or was split, merged into another test, or made a row of a table."""
    if any(other.tokens == test.tokens for other in running):
        return True
    checks = [token for each in live(test) for token in each.tokens] or list(test.tokens)
    names = {token for token in checks if token[0].isalpha()}
    values = words_in(literals(tuple(checks)))
    if len(values & code.added_words) < MOST * len(values):
        return False
    for other in written:
        there = {*other.tokens, *(token for each in live(other) for token in each.tokens)}
        if live(other) and len(names & there) >= MOST * len(names):
            return True
    return False
