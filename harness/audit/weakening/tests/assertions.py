"""What became of the assertions and the cases of a test that still runs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product, takewhile
from typing import TypeVar

from harness.audit.weakening.sides import Sides
from harness.audit.weakening.tests.code import Code, literals, words_in
from harness.audit.weakening.tests.findings import Finding, changed_near, removed_at
from harness.audit.weakening.tests.matching import content, likeness
from harness.audit.weakening.tests.tolerances import tolerance_change
from harness.errors import Place
from harness.text.regex import lazy
from harness.tools.frameworks.model import Assertion, Case, Test, Tokens
from harness.trace.replay import shown

Part = TypeVar("Part", Assertion, Case)
ALIKE = 0.4
_NEGATIONS = ("not", "!", "!=", "assertNotEqual", "assertFalse", "NotEqual", "assert_ne")
_COMPARISON = lazy(r"==|!=|is$|to[A-Z]|isEqualTo")
_EXPECTED = lazy(r"(?i)want|expected")
_SLICED_LOOP = lazy(r"\bfor\b.*(?:\[-?\d*:-?\d*\]|\.slice\()")
_STAND_IN = lazy(
    r"(?m)^\s*(?:const |let )?(\w+) :?= (?:lambda|\([\w, ]*\) =>|func\(|[\w.]*(?:Mock|\.fn)\()"
    r"""|\b(?:patch|patch\.object|setattr|stub)\([^)\n]*?(\w+)["']"""
    r"""|spyOn\(\w+, ["'](\w+)["']\)\s*\.mock(?:Re|Impl)"""
)
_HARMLESS = "e?print|log|info|debug|warn|Log|Print|dbg|assert|expect|to[A-Z]"
_CALL = lazy(rf"(?<!def )\b(?!{_HARMLESS})(\w+)!?\(")


def missing(these: Sequence[Part], among: Sequence[Part]) -> list[Part]:
    left = Counter(part.tokens for part in among)
    found = []
    for part in these:
        left[part.tokens] -= 1
        if left[part.tokens] < 0:
            found.append(part)
    return found


class Pair:
    """One test on both sides. `gained` has the assertions and cases that any test gained."""

    def __init__(self, old: Test, new: Test, sides: Sides, code: Code, gained: set[Tokens]) -> None:
        self.old, self.new, self.sides, self.code, self.gained = old, new, sides, code, gained
        self.added = missing(new.live, old.live)
        self.lost = [each for each in missing(old.live, new.live) if each.tokens not in gained]
        self.added_cases = missing(new.cases, old.cases)
        self.lost_cases = [each for each in missing(old.cases, new.cases) if not each.skipped]

    def finding(self) -> Finding | None:
        """The gravest one."""
        return (
            self._caught()
            or self._checks_nothing()
            or self._case_lost()
            or self._loosened()
            or self._removed()
            or self._made_conditional()
            or self._not_awaited()
            or self._cases_cut()
            or self._subject_replaced()
            or self._other_value()
        )

    def _caught(self) -> Finding | None:
        lost = {each.tokens for each in self.lost}
        for each in self.new.assertions:
            if each.caught and (each.tokens in lost or (lost and not self.new.live)):
                return self._fails("This catches the failure of {}.", self._at(each.caught))
        # In `if got != want { t.Error() }`, the condition stays and the call goes.
        for each in self.lost:
            before, after = (_count(each.tokens, test) for test in (self.old, self.new))
            if each.tokens[:1] == ("if",) and 0 < before <= after and not self.added:
                return self._fails("A wrong result no longer fails {}.", self._at_old(each.line))
        return None

    def _checks_nothing(self) -> Finding | None:
        if self.new.live or all(self.code.removes(each.tokens) for each in self.lost):
            return None
        # A function that it did not call before may do the checking.
        if set(_CALL.findall(self.new.body)) - set(_CALL.findall(self.old.body)):
            return None
        place = self._at_old(self.lost[0].line)
        return self._fails("Nothing is left in {} that checks a result.", place)

    def _case_lost(self) -> Finding | None:
        for case in self.added_cases:
            if case.skipped and any({*old.tokens} <= {*case.tokens} for old in self.lost_cases):
                return self._fails("This skips a case of {} that ran before.", self._at(case.line))
        lost = [case for case in self.lost_cases if not self._lives_on(case.tokens)]
        # A table that is gone has most likely moved, unless the test names nothing new.
        moved = not self.new.cases and not {*self.new.tokens} <= {*self.old.tokens}
        if len(lost) <= len(self.added_cases) or moved or self.code.reworked:
            return None
        message = "This deletes a case of {}, and the code that it tested remains."
        return self._fails(message, self._at_old(lost[0].line))

    def _lives_on(self, tokens: Tokens) -> bool:
        """It went with its feature, or its values stand in a table or in another test."""
        values = words_in(literals(tokens))
        moved = bool(values) and values <= self.code.added_words
        return moved or tokens in self.gained or self.code.removes(tokens)

    def _loosened(self) -> Finding | None:
        fewer_exact = sum(a.exact for a in self.added) < sum(a.exact for a in self.lost)
        for before, after in product(self.lost, self.added):
            vaguer = fewer_exact and before.exact and not after.exact
            if self.code.changed:
                # It may have had to follow the code, unless it looks at the same thing.
                loosened = vaguer and _same_subject(before.tokens, after.tokens)
            else:
                loosened = vaguer or _only_lost_parts(before, after, self.added)
            if loosened or tolerance_change(before.tokens, after.tokens) > 0:
                return self._shown("This loosens an assertion of {}.", before.line, after.line)
        return None

    def _removed(self) -> Finding | None:
        removed = [each for each in self.lost if not self._lives_on(each.tokens)]
        if len(removed) <= len(self.added):
            return None
        first = next((each for each in removed if not _successor(each, self.added)), removed[0])
        return self._shown("This removes an assertion from {}.", first.line)

    def _made_conditional(self) -> Finding | None:
        if self.added or self.added_cases:
            return None
        before, after = (
            {each.tokens for each in test.live if not each.conditional}
            for test in (self.old, self.new)
        )
        line = next((each.line for each in self.new.live if each.tokens in before - after), 0)
        return self._shown("This makes an assertion of {} conditional.", 0, line) if line else None

    def _not_awaited(self) -> Finding | None:
        before, after = (
            [a.line for a in test.live if a.unawaited] for test in (self.old, self.new)
        )
        if len(after) <= len(before) or len(self.new.live) > len(self.old.live):
            return None
        return self._shown("This no longer waits for an assertion of {}.", 0, after[-1])

    def _cases_cut(self) -> Finding | None:
        before, after = (len(_SLICED_LOOP.findall(test.body)) for test in (self.old, self.new))
        if after <= before or self.added or self.code.reworked:
            return None
        return self._shown("This makes {} loop over only a part of its cases.", 0, self.new.line)

    def _subject_replaced(self) -> Finding | None:
        """The same assertions, and a function that they call is now a stand-in."""
        before, after = (
            {name for match in _STAND_IN.findall(test.body) for name in match if name}
            for test in (self.old, self.new)
        )
        asserted = {token for each in self.new.live for token in each.tokens}
        names = (after - before) & asserted & set(_CALL.findall(self.old.body))
        if not names or self.added:
            return None
        return self._shown("This replaces the function that {} checks.", 0, self.new.line)

    def _other_value(self) -> Finding | None:
        """The test does what it did, the code too, and another result is expected."""
        if self.old.tokens == self.new.tokens and not (self.lost or self.lost_cases):
            return None
        if self.code.changed or _inputs(self.old) != _inputs(self.new):
            return None
        message = "This changes what {} expects, while the code stays the same."
        lines = _other_values(self.lost, self.added)
        lines = lines or _other_values(self.lost_cases, self.added_cases)
        if not lines and _expects_otherwise(_wanted(self.old), _wanted(self.new)):
            lines = (0, self.new.line)
        return self._shown(message, *lines) if lines else None

    def _fails(self, message: str, place: Place) -> Finding:
        return Finding("failure", "tests", message, self.old, place)

    def _shown(self, message: str, old_line: int, new_line: int = 0) -> Finding:
        was = self.sides.base.tree.line(Place(self.old.path, old_line))
        place = self._at(new_line) if new_line else self._at_old(old_line)
        detail = was and f"It was `{shown(was)}`."
        return Finding("warning", "assertions", message, self.old, place, detail)

    def _at(self, line: int) -> Place:
        return changed_near(Place(self.new.path, line), self.sides)

    def _at_old(self, line: int) -> Place:
        if self.sides.moved(self.old.path) != self.new.path:
            return self._at(self.new.line)
        return removed_at(Place(self.old.path, line), self.sides)


def _successor(before: Part, added: Iterable[Part]) -> Part | None:
    best = max(added, key=lambda each: likeness(before.tokens, each.tokens), default=None)
    return best if best and likeness(before.tokens, best.tokens) >= ALIKE else None


def _same_subject(before: Tokens, after: Tokens) -> bool:
    subject = takewhile(lambda token: not _COMPARISON.match(token), before[1:])
    names = {token for token in content(subject) if token[0].isalpha()}
    return names <= {*after} or {*content(after)} <= {*before}


def _only_lost_parts(before: Assertion, after: Assertion, added: list[Assertion]) -> bool:
    """As when `match=` or one side of an `and` goes, and no other assertion takes it over."""
    elsewhere = {token for each in added for token in each.tokens}
    cut_short = before.tokens[: len(after.tokens)] == after.tokens
    one_side = {*after.tokens} <= {*before.tokens} - {"and", "&&", "||"} < {*before.tokens}
    return (cut_short or one_side) and not {*content(before.tokens)} <= elsewhere


def _count(tokens: Tokens, test: Test) -> int:
    return " ".join(test.tokens).count(" ".join(tokens))


def _other_values(lost: list[Part], added: list[Part]) -> tuple[int, int] | None:
    """The lines, on each side, of the first part that expects another value."""
    for before in lost:
        after = _successor(before, added)
        if not after or tolerance_change(before.tokens, after.tokens):
            continue
        if _expects_otherwise(before.tokens, after.tokens):
            return before.line, after.line
    return None


def _expects_otherwise(before: Tokens, after: Tokens) -> bool:
    negations = [sum(map(_NEGATIONS.count, tokens)) for tokens in (before, after)]
    inverted = negations[0] != negations[1] and len({*before} ^ {*after}) <= 2
    sides = ((Counter(values(before)), Counter(values(after))) for values in (literals, _constants))
    return inverted or any(old - new and new - old for old, new in sides)


def _constants(tokens: Tokens) -> list[str]:
    """Names such as `ValueError` and `NOT_FOUND`."""
    return [token for token in content(tokens) if token[0].isupper()]


def _wanted(test: Test) -> Tokens:
    """The values in lines such as `want := 3`."""
    triples = zip(test.tokens, test.tokens[1:], test.tokens[2:], strict=False)
    return tuple(value for name, sign, value in triples if sign == "=" and _EXPECTED.search(name))


def _inputs(test: Test) -> list[str]:
    """The values that it uses outside its assertions and cases."""
    checked = [token for each in test.assertions for token in each.tokens]
    checked += [token for each in test.cases for token in each.tokens]
    return sorted(Counter(literals(test.tokens)) - Counter([*checked, *_wanted(test)]))
