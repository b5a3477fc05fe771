"""Conditions that select tests, such as `not slow and db` or `linux && !race`."""

import re
from collections.abc import Callable

# A truth value. `and` is then min, `or` is max, and `not` is 1 - x.
NO, MAYBE, YES = 0.0, 0.5, 1.0

MAX_TOKENS = 200
_TOKEN = r"&&?|\|\|?|!|(?!(?:not|and|or)\()\w+\((?:/.*?/|[^()]*)\)|[()]|[^\s()&|!]+"
_OR, _AND, _NOT = ("or", "||", "|", "+"), ("and", "&&", "&"), ("not", "!")


def terms(condition: str) -> list[str]:
    operators = (*_OR, *_AND, *_NOT, "-", "(", ")")
    return [token for token in re.findall(_TOKEN, condition) if token not in operators]


def evaluate(condition: str, holds: Callable[[str], float]) -> float:
    """`holds` judges one term. A condition that does not parse is MAYBE."""
    tokens = re.findall(_TOKEN, condition)[::-1]

    def take(*wanted: str) -> str:
        return tokens.pop() if tokens and tokens[-1] in wanted else ""

    def either() -> float:
        value = both()
        while take(*_OR):
            value = max(value, both())
        return value

    def both() -> float:
        value = single()
        while operator := take(*_AND, "-"):
            other = single()
            value = min(value, 1 - other if operator == "-" else other)
        return value

    def single() -> float:
        if take(*_NOT):
            return 1 - single()
        if not take("("):
            return holds(tokens.pop())
        value = either()
        if tokens.pop() != ")":
            raise IndexError
        return value

    try:
        value = either() if len(tokens) <= MAX_TOKENS else MAYBE
    except IndexError:
        return MAYBE
    return MAYBE if tokens else value


def search(pattern: str, text: str, flags: int = 0) -> float:
    """Whether a tool's regular expression matches. MAYBE where Python cannot read it."""
    try:
        return float(bool(re.search(pattern, text, flags)))
    except (re.error, RecursionError, OverflowError):
        return MAYBE
