"""Search with a repository's own regular expression, in bounded time.

`re` backtracks, so `(a+)+$` can run for years. A pattern with few ways to match goes to `re`.
Any other is matched by following all its positions at once.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from typing import Any

from harness.errors import Place, Unreadable

MAX_WAYS = 200_000
MAX_MATCH_STEPS = 20_000
TYPICAL_LENGTH = 50

_parser: Any = import_module("re._parser")
_compiler: Any = import_module("re._compiler")
_REPEATS = ("MAX_REPEAT", "MIN_REPEAT", "POSSESSIVE_REPEAT")
_SIMPLE = ("LITERAL", "NOT_LITERAL", "ANY", "IN", "AT")


@lru_cache(maxsize=512)
def searcher(pattern: str, place: Place) -> Callable[[str], bool]:
    """Both this and the function that it gives may raise Unreadable."""
    try:
        compiled, parsed = re.compile(pattern), _parser.parse(pattern)
    except (re.error, RecursionError, OverflowError) as error:
        raise Unreadable(place, f"it holds an invalid regular expression: {error}") from None
    if _ways(parsed) <= MAX_WAYS:
        return lambda text: compiled.search(text) is not None
    return _Walker(parsed, place).search


def _ways(nodes: Any) -> float:
    """About how many ways there are to match from one position."""
    total = 1.0
    for operation, value in nodes:
        if operation.name in _REPEATS:
            low, high, body = value
            inner = _ways(body)
            if inner > 1 and high > 1:
                return float("inf")
            total *= inner * min(high - low + 1, TYPICAL_LENGTH)
        elif operation.name == "BRANCH":
            total *= sum(map(_ways, value[1]))
        elif operation.name in ("SUBPATTERN", "ASSERT", "ASSERT_NOT"):
            total *= _ways(value[-1])
        elif operation.name not in (*_SIMPLE, "GROUPREF"):
            return float("inf")
    return total


class _Walker:
    def __init__(self, parsed: Any, place: Place) -> None:
        self._parsed = parsed
        self._place = place
        self._single: dict[int, re.Pattern[str]] = {}
        self._left = 0

    def search(self, text: str) -> bool:
        self._left = MAX_MATCH_STEPS
        return bool(self._follow(self._parsed, text, set(range(len(text) + 1))))

    def _follow(self, nodes: Any, text: str, starts: set[int]) -> set[int]:
        self._left -= 1
        if self._left < 0:
            why = f"its regular expression takes more than {MAX_MATCH_STEPS:,} steps to match"
            raise Unreadable(self._place, why)
        for node in nodes:
            if not starts:
                break
            starts = self._step(node, text, starts)
        return starts

    def _step(self, node: Any, text: str, starts: set[int]) -> set[int]:
        name, value = node[0].name, node[1]
        if name in _SIMPLE:
            if id(node) not in self._single:
                alone = _parser.SubPattern(self._parsed.state, [node])
                self._single[id(node)] = _compiler.compile(alone)
            match = self._single[id(node)].match
            return {found.end() for start in starts if (found := match(text, start))}
        if name == "BRANCH":
            return {end for branch in value[1] for end in self._follow(branch, text, starts)}
        if name == "SUBPATTERN" and not (value[1] | value[2]) & ~re.VERBOSE:
            return self._follow(value[3], text, starts)
        if name in ("MAX_REPEAT", "MIN_REPEAT"):
            return self._repeat(value, text, starts)
        if name in ("ASSERT", "ASSERT_NOT"):
            back = value[1].getwidth()[0] if value[0] < 0 else 0
            held = {s for s in starts if s >= back and self._follow(value[1], text, {s - back})}
            return held if name == "ASSERT" else starts - held
        raise Unreadable(self._place, "its regular expression is too complex to match safely")

    def _repeat(self, repeat: Any, text: str, starts: set[int]) -> set[int]:
        low, high, body = repeat
        for _ in range(low):
            starts = self._follow(body, text, starts)
        reached = set(starts)
        for _ in range(min(high - low, len(text) + 1)):
            if not (starts := self._follow(body, text, starts) - reached):
                break
            reached |= starts
        return reached
