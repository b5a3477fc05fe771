"""Read one word of a script, as its quoted and expanded parts."""

import re
from abc import ABC, abstractmethod

from harness.text.regex import lazy
from harness.trace.shell.syntax import Part, Word

_PLAIN = lazy(r"[^ \t\r\n\\'\"$`|&;<>()}]+")
_PLAIN_IN_QUOTES = lazy(r"[^\\\"$`]+")
_SINGLE_QUOTED = lazy(r"'([^']*)'")
_ANSI_QUOTED = lazy(r"\$'((?:[^'\\]|\\.)*+)'", re.S)
_BACKTICKS = lazy(r"`((?:[^`\\]|\\.)*+)`", re.S)
_NAME = lazy(r"[A-Za-z_]\w*|[\d?@*#!$-]")
SUBSCRIPT = r"(?:\[((?:[^\[\]\n]|\[[^\]\n]*\])*+)\])?"
_PARAMETER = lazy(
    rf"([#!](?=\w))?(\w+|[?@*#!$-]){SUBSCRIPT}(:?[-=+?]|##?|%%?|//?|\^\^?|,,?|[:@*])?"
)
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "0": "\0"}
_ENDS_WORD = " \t\r\n|&;<>()"
UNKNOWN = Part("param", "")  # expands to text that is not known


class BadSyntax(Exception):
    pass


def unescape(text: str) -> str:
    return re.sub(r"\\(.)", lambda m: _ESCAPES.get(m[1], m[1]), text)


class WordReader(ABC):
    def __init__(self, source: str) -> None:
        self.source = source
        self.at = 0
        self.bash_only: list[str] = []  # the syntax read so far that dash refuses
        self._not_math: set[int] = set()

    @abstractmethod
    def substitution(self) -> str:
        """Read the commands after `$(` and the closing bracket. Gives their text."""

    def take(self, text: str) -> bool:
        found = self.source.startswith(text, self.at)
        self.at += len(text) * found
        return found

    def expect(self, text: str) -> None:
        if not self.take(text):
            raise BadSyntax

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.source, self.at):
            self.at = found.end()
        return found

    def word(self, ends: str = _ENDS_WORD) -> Word:
        """Read up to one of the characters `ends`. Empty when no word starts here."""
        parts: list[Part] = []
        while char := self.source[self.at : self.at + 1]:
            if plain := self.match(_PLAIN):
                parts.append(Part("text", plain[0]))
                if plain[0][-1] in "?*+@!" and "(" in ends and self.take("("):
                    self.bracketed()  # a pattern such as `!(a|b)`
                    parts.append(UNKNOWN)
            elif char in "<>" and char in ends and self.take(char + "("):
                self.bash_only.append(f"{char}(...)")
                parts.append(Part("process", self.substitution(), True, char))
            elif char in ends:
                break
            else:
                parts += self._special(char)
        return tuple(parts)

    def _special(self, char: str) -> Word:
        if single := self.match(_SINGLE_QUOTED):
            return (Part("text", single[1], True),)
        if ansi := self.match(_ANSI_QUOTED):
            return (Part("text", unescape(ansi[1]), True),)
        if self.take('"') or self.take('$"'):
            parts = self._quoted()
            self.expect('"')
            return parts or (Part("text", "", True),)
        if char in "$`":
            return (self._expansion(quoted=False),)
        if char == "'":
            raise BadSyntax
        if self.take("\\\n"):
            return ()
        escaped = self.take("\\")
        text = self.source[self.at : self.at + 1]
        self.at += len(text)
        return (Part("text", text, escaped),)

    def text(self) -> Word:
        """Read all the rest as text in which only expansions are special."""
        try:
            parts = self._quoted()
            while self.take('"'):
                parts += (Part("text", '"', True), *self._quoted())
        except BadSyntax:  # the shell finds this fault only when it runs the command
            return (UNKNOWN,)
        return parts

    def _quoted(self) -> Word:
        """Read up to the next double quote."""
        parts: list[Part] = []
        while self.source[self.at : self.at + 1] not in ("", '"'):
            if plain := self.match(_PLAIN_IN_QUOTES):
                parts.append(Part("text", plain[0], True))
            elif self.take("\\"):
                after = self.source[self.at : self.at + 1]
                self.at += len(after)
                text = "" if after == "\n" else after if after in '"$`\\' else "\\" + after
                parts.append(Part("text", text, True))
            else:
                parts.append(self._expansion(quoted=True))
        return tuple(parts)

    def _expansion(self, *, quoted: bool) -> Part:
        if ticks := self.match(_BACKTICKS):
            escape = r'\\([`$\\"])' if quoted else r"\\([`$\\])"
            return Part("command", re.sub(escape, r"\1", ticks[1]), quoted)
        self.expect("$")
        if (math := self.arithmetic()) is not None:
            return Part("math", math, quoted)
        if self.take("("):
            return Part("command", self.substitution(), quoted)
        if self.take("{"):
            return self._braced(quoted)
        name = self.match(_NAME)
        return Part("param", name[0], quoted) if name else Part("text", "$", quoted)

    def _braced(self, quoted: bool) -> Part:
        head = self.match(_PARAMETER)
        operand = self.word("}")
        self.expect("}")
        if not head or (operand and not head[4]):
            return UNKNOWN._replace(quoted=quoted)
        prefix, name, subscript, operator = head.groups("")
        operator = {"#": "length", "!": "indirect"}.get(prefix, operator)
        return Part("param", name, quoted, operator, operand, subscript)

    def arithmetic(self) -> str | None:
        """Read `((...))`. None when these brackets open two subshells, or are not there."""
        start = self.at
        if start in self._not_math or not self.take("(("):
            return None
        inner = self.bracketed()
        if self.take(")"):
            return inner
        self._not_math.add(start)  # a second try at each level of nesting would never end
        self.at = start
        return None

    def bracketed(self) -> str:
        """Read past the `)` that closes the bracket just read. Gives the text between them."""
        start = self.at
        self.word("()")
        while self.take("("):
            self.bracketed()
            self.word("()")
        self.expect(")")
        return self.source[start : self.at - 1]
