"""What became of the assertions and the cases of a test that still runs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeVar

from harness.audit.weakening.sides import Sides
from harness.audit.weakening.tests.code import Code, literals, words_in
from harness.audit.weakening.tests.findings import Finding
from harness.audit.weakening.tests.matching import likeness
from harness.errors import Place
from harness.tools.frameworks.model import Assertion, Case, Test, Tokens
from harness.trace.replay import shown

Part = TypeVar("Part", Assertion, Case)
ALIKE = 0.4
_NEGATIONS = ("not", "!", "!=", "assertNotEqual", "assertFalse", "NotEqual", "assert_ne")
_EXPECTED = re.compile(r"(?i)want|expected")
_NEW_CALL = re.compile(r"\b(?!print|log|info|debug|warn|Log|Print|eprint|dbg|if\b)(\w+)!?\(")


def missing(these: Sequence[Part], among: Sequence[Part]) -> list[Part]:
    left = Counter(part.tokens for part in among)
    found = []
    for part in these:
        left[part.tokens] -= 1
        found += [part] if left[part.tokens] < 0 else []
    return found


def live(test: Test) -> list[Assertion]:
    return [assertion for assertion in test.assertions if not assertion.caught]


class Pair:
    """One test on both sides. `gained` has what the change added to any test that runs."""

    def __init__(self, old: Test, new: Test, sides: Sides, code: Code, gained: set[Tokens]) -> None:
        self.old, self.new, self.sides, self.code = old, new, sides, code
        self.gained = gained
        self.added = missing(live(new), live(old))
        self.lost = [each for each in missing(live(old), live(new)) if each.tokens not in gained]

    def findings(self) -> Iterator[Finding]:
        found = self._cannot_fail() or self._case_lost() or self._weaker() or self._other_value()
        yield from filter(None, [found])

    def _cannot_fail(self) -> Finding | None:
        lost = {each.tokens for each in self.lost}
        for each in self.new.assertions:
            if each.caught and (each.tokens in lost or (lost and not live(self.new))):
                message = "This catches the failure of {}."
                return Finding("failure", "tests", message, self.old, self._at(each.caught))
        calls = set(_NEW_CALL.findall(self.new.body)) - set(_NEW_CALL.findall(self.old.body))
        # A function that it did not call before may do the checking.
        if live(self.new) or not self.lost or calls or self._with_feature(self.lost):
            return None
        message = "Nothing is left in {} that checks a result."
        return Finding("failure", "tests", message, self.old, self._where(self.lost[0].line))

    def _with_feature(self, parts: Sequence[Assertion | Case]) -> bool:
        return all(self.code.removes(part.tokens) for part in parts)

    def _case_lost(self) -> Finding | None:
        lost = [c for c in missing(self.old.cases, self.new.cases) if not c.skipped]
        added = missing(self.new.cases, self.old.cases)
        for case in (each for each in added if each.skipped):
            if any({*before.tokens} <= {*case.tokens} for before in lost):
                message = "This skips a case of {} that ran before."
                return Finding("failure", "tests", message, self.old, self._at(case.line))
        lost = [case for case in lost if not self._lives_on(case.tokens)]
        if len(lost) <= len(added) or not self.new.cases or self.code.lines_removed > 2:
            return None
        message = "This deletes a case of {}, and the code that it tested remains."
        return Finding("failure", "tests", message, self.old, self._where(lost[0].line))

    def _lives_on(self, tokens: Tokens) -> bool:
        """It went with its feature, or its values stand in a table or in another test."""
        values = words_in(literals(tokens))
        moved = bool(values) and values <= self.code.added_words
        return moved or tokens in self.gained or self.code.removes(tokens)

    def _weaker(self) -> Finding | None:
        exact = [sum(each.exact for each in live(test)) for test in (self.old, self.new)]
        for before in self.lost:
            after = self._successor(before)
            if after and before.exact and not after.exact and exact[1] < exact[0]:
                return self._shown("This loosens an assertion of {}.", before.line, after.line)
            if after and {*after.tokens} < {*before.tokens} and not self.code.changed:
                return self._shown("This loosens an assertion of {}.", before.line, after.line)
        removed = [each for each in self.lost if not self._lives_on(each.tokens)]
        if len(removed) > len(self.added):
            first = next((each for each in removed if not self._successor(each)), removed[0])
            return self._shown("This removes an assertion from {}.", first.line)
        always = [{a.tokens for a in live(t) if not a.conditional} for t in (self.old, self.new)]
        for each in live(self.new):
            if each.tokens in always[0] - always[1] and self.old.cases == self.new.cases:
                return self._shown("This makes an assertion of {} conditional.", 0, each.line)
        return None

    def _successor(self, before: Assertion) -> Assertion | None:
        best = max(self.added, key=lambda a: likeness(before.tokens, a.tokens), default=None)
        return best if best and likeness(before.tokens, best.tokens) >= ALIKE else None

    def _other_value(self) -> Finding | None:
        """The test does what it did, the code too, and another result is expected."""
        if self.code.changed or _setting(self.old) != _setting(self.new):
            return None
        message = "This changes what {} expects, while the code stays the same."
        for before in self.lost:
            after = self._successor(before)
            if after and _expects_otherwise(before.tokens, after.tokens):
                return self._shown(message, before.line, after.line)
        lost, added = (
            missing(self.old.cases, self.new.cases),
            missing(self.new.cases, self.old.cases),
        )
        for old_case, new_case in zip(lost, added, strict=False):
            if likeness(old_case.tokens, new_case.tokens) >= ALIKE and _expects_otherwise(
                old_case.tokens, new_case.tokens
            ):
                return self._shown(message, old_case.line, new_case.line)
        if _expects_otherwise(_wanted(self.old), _wanted(self.new)):
            return self._shown(message, 0, self.new.line)
        return None

    def _shown(self, message: str, old_line: int, new_line: int = 0) -> Finding:
        was = self.sides.base.tree.line(Place(self.old.path, old_line))
        place = self._at(new_line) if new_line else self._where(old_line)
        detail = was and f"It was `{shown(was)}`."
        return Finding("warning", "assertions", message, self.old, place, detail)

    def _at(self, line: int) -> Place:
        return self.sides.culprit("", Place(self.new.path, line), (), ())

    def _where(self, old_line: int) -> Place:
        """The line of the head at which one of the base was removed."""
        if self.sides.moved(self.old.path) != self.new.path:
            return self._at(self.new.line)
        return removed_at(Place(self.old.path, old_line), self.sides)


def removed_at(place: Place, sides: Sides) -> Place:
    return sides.culprit("", Place(""), (), [place])


def _wanted(test: Test) -> Tokens:
    """The values in lines such as `want := 3`."""
    tokens = test.tokens
    triples = zip(tokens, tokens[1:], tokens[2:], strict=False)
    return tuple(value for name, sign, value in triples if sign == "=" and _EXPECTED.search(name))


def _setting(test: Test) -> list[str]:
    """The values that it uses outside its assertions and cases."""
    checked = [token for each in test.assertions for token in each.tokens]
    checked += [token for each in test.cases for token in each.tokens]
    rest = Counter(literals(test.tokens)) - Counter([*checked, *_wanted(test)])
    return sorted(rest)


def _expects_otherwise(before: Tokens, after: Tokens) -> bool:
    old, new = Counter(literals(before)), Counter(literals(after))
    negated = [sum(map(_NEGATIONS.count, tokens)) for tokens in (before, after)]
    inverted = negated[0] != negated[1] and len({*before} ^ {*after}) <= 2
    return inverted or bool(old - new and new - old)
