"""`$(( ... ))`, for the counters and flags that scripts keep."""

import operator
from collections.abc import Callable
from itertools import pairwise

from harness.text.regex import lazy
from harness.trace.shell.state import State

_TOKEN = lazy(r"\w+|\+\+|--|&&|\|\||[-+*/%|&<>=!]=|\S")
_LEVELS: list[dict[str, Callable[[int, int], int]]] = [
    {"||": lambda a, b: bool(a or b)},
    {"&&": lambda a, b: bool(a and b)},
    {"|": operator.or_},
    {"&": operator.and_},
    {"==": operator.eq, "!=": operator.ne},
    {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": lambda a, b: int(a / b), "%": operator.mod},
]
_BINARY = {name: function for level in _LEVELS for name, function in level.items()}
_ASSIGNS = ("=", "+=", "-=", "*=", "|=", "&=")


def calculate(shell: State, text: str, unknown: str) -> int | None:
    """The value, or None when it cannot be told; a variable that it would set becomes `unknown`."""
    words = _TOKEN.findall(text)
    try:
        reader = _Reader(shell, words)
        value = reader.expression()
        if not reader.words:
            return value
    except (ValueError, IndexError, ZeroDivisionError, OverflowError):
        pass
    for name, after in pairwise(words):
        if name.isidentifier() and after in (*_ASSIGNS, "++", "--"):
            shell.assign(name, [unknown])
    return None


class _Reader:
    def __init__(self, shell: State, words: list[str]) -> None:
        self.shell = shell
        self.words = words[::-1]

    def _take(self, *choices: str) -> str:
        return self.words.pop() if self.words and self.words[-1] in choices else ""

    def _get(self, name: str) -> int:
        return int(self.shell.get(name) or 0)

    def _set(self, name: str, value: int) -> int:
        self.shell.assign(name, [str(value)])
        return value

    def expression(self) -> int:
        if len(self.words) > 2 and self.words[-2] in _ASSIGNS:
            name, sign, value = self.words.pop(), self.words.pop()[:-1], self.expression()
            return self._set(name, _BINARY[sign](self._get(name), value) if sign else value)
        value = self._binary(0)
        if not self._take("?"):
            return value
        yes, _, no = self.expression(), self._take(":"), self.expression()
        return yes if value else no

    def _binary(self, level: int) -> int:
        if level == len(_LEVELS):
            return self._unary()
        value = self._binary(level + 1)
        while sign := self._take(*_LEVELS[level]):
            value = int(_BINARY[sign](value, self._binary(level + 1)))
        if abs(value) >= 1 << 63:
            raise OverflowError
        return value

    def _unary(self) -> int:
        word = self.words.pop()
        if word == "(":
            value, _ = self.expression(), self._take(")")
            return value
        if word in ("!", "-"):
            return int(not self._unary()) if word == "!" else -self._unary()
        if word in ("++", "--"):
            name = self.words.pop()
            return self._set(name, self._get(name) + int(word[0] + "1"))
        if not word.isidentifier():
            return int(word)
        value = self._get(word)
        if step := self._take("++", "--"):
            self._set(word, value + int(step[0] + "1"))
        return value
