"""A test that no test of the head matches."""

import re
from collections.abc import Iterator, Sequence

from harness.audit.weakening.sides import Sides
from harness.audit.weakening.tests.code import Code, literals, words, words_in
from harness.audit.weakening.tests.findings import Finding, removed_at
from harness.audit.weakening.tests.matching import content, pairs_of
from harness.errors import Place
from harness.text.regex import lazy
from harness.tools.frameworks.model import Test, Tokens

MOST = 0.75
_NAME_PART = lazy(r"[A-Z]?[a-z]+|\d+")


def deleted(
    test: Test, sides: Sides, code: Code, written: Sequence[Test], running: Sequence[Test]
) -> Iterator[Finding]:
    """`written` are those of the `running` tests that the change added or extended."""
    if _is_a_duplicate(test, running):
        return
    checks = [token for each in test.live for token in each.tokens] or list(test.tokens)
    similar = any(_is_named_alike(test, other) for other in written)
    similar = similar or _is_about_the_same(test, checks, written)
    values = words_in(literals(checks) or literals(test.tokens))
    # It was split, merged into another test, or made a row of a table.
    if similar and len(values & code.added_words) >= MOST * len(values):
        return
    place = removed_at(Place(test.path, test.line), sides)
    if _text_remains(test, sides):
        message = "The code of {} is still there, but is commented out or no longer a test."
        yield Finding("failure", "tests", message, test, place)
    elif code.removes((test.name, *test.tokens)) or (similar and code.reworked):
        return
    elif similar:
        message = "This deletes {}, and the tests that it writes check other values."
        yield Finding("warning", "tests", message, test, place)
    elif code.reworked:
        message = "This deletes {}. Check that the behaviour went with it."
        yield Finding("warning", "tests", message, test, place)
    else:
        message = "This deletes {}. No test takes its place, and the code that it tested remains."
        yield Finding("failure", "tests", message, test, place)


def _is_a_duplicate(test: Test, running: Sequence[Test]) -> bool:
    """Another test does all that it did."""
    tokens = {*test.tokens}
    near = (other for other in running if len(tokens & {*other.tokens}) >= MOST * len(tokens))
    return any(_steps(test) <= _steps(other) for other in near if len(other.live) >= len(test.live))


def _steps(test: Test) -> set[Tokens]:
    return {tuple(map(str.lower, pair)) for pair in pairs_of(test.tokens)} or {test.tokens}


def _is_named_alike(test: Test, other: Test) -> bool:
    """As `test_options` and `test_options_when_disabled` are."""
    old, new = ({*_NAME_PART.findall(each.name)} - {"test", "Test"} for each in (test, other))
    return len(old) > 1 and len(old & new) >= MOST * len(old)


def _is_about_the_same(test: Test, checks: list[str], written: Sequence[Test]) -> bool:
    """Whether one of the written tests uses the names that it checked, or those that it called."""
    checked = {token for token in content(checks) if token[0].isalpha()}
    called = set(content(re.findall(r"(\w+)\(", test.body)))
    for other in written:
        there = {*other.tokens, *(token for each in other.live for token in each.tokens)}
        if any(names and len(names & there) >= MOST * len(names) for names in (checked, called)):
            return True
    return False


def _text_remains(test: Test, sides: Sides) -> bool:
    body = words(test.body)
    texts = (sides.base.tree.text(test.path), sides.head.tree.text(sides.moved(test.path) or ""))
    before, after = (" ".join(words(text)).count(" ".join(body)) for text in texts)
    return len(body) > 2 and after >= before
