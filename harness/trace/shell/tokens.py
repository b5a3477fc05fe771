"""Read what a simple command is made of: assignments, words, redirections and here-documents."""

import re
from bisect import bisect_left
from typing import NamedTuple

from harness.text.regex import lazy
from harness.trace.shell.syntax import Assignment, Part, Redirect, Simple, Span, Word, as_word
from harness.trace.shell.words import SUBSCRIPT, BadSyntax, WordReader

_BLANKS = lazy(r"(?:[ \t\r]+|\\\r?\n)*+(?:#[^\n]*)?")
_ASSIGNMENT = lazy(rf"([A-Za-z_]\w*){SUBSCRIPT}(\+?)=")
_REDIRECT = lazy(r"&>>?|(?:\d*|\{\w+\})(?:<<<|<<-?|>>|[<>]&|>\||<>|[<>](?!\())")


class _HereDocument(NamedTuple):
    marker: str  # as it is written, with any quotes
    indented: bool
    parts: list[Part]  # filled in once the line has ended


class TokenReader(WordReader):
    def __init__(self, source: str, dash: bool = False) -> None:
        super().__init__(source)
        self.dash = dash
        self.pending: list[_HereDocument] = []
        self._breaks = [found.start() for found in re.finditer("\n", source)]

    @property
    def line(self) -> int:
        return bisect_left(self._breaks, self.at)

    def since(self, start: int) -> Span:
        return Span(self.source, start, self.at)

    def blanks(self) -> int:
        """Skip blanks and a comment. Gives the position after them."""
        self.match(_BLANKS)
        return self.at

    def newlines(self) -> int:
        """As `blanks`, across lines."""
        self.blanks()
        while self.take("\n"):
            while self.pending:
                self._here_document(self.pending.pop(0))
            self.blanks()
        return self.at

    def sign(self, pattern: re.Pattern[str]) -> str:
        """Read an operator or a keyword, with the blanks before it. Empty when there is none."""
        start = self.at
        self.blanks()
        if found := self.match(pattern):
            return found[0]
        self.at = start
        return ""

    def needed_word(self) -> Word:
        self.blanks()
        if not (word := self.word()):
            raise BadSyntax
        return word

    def simple(self) -> Simple:
        start, line = self.at, self.line
        words: list[Word | Assignment] = []
        texts: list[str] = []
        redirects: list[Redirect] = []
        while True:
            redirects += self.redirects()
            end, first = self.at, self.blanks()
            if not (word := self._assignment() or self.word()):
                break
            words.append(word)
            texts.append(self.source[first : self.at])
        if end == start:
            raise BadSyntax
        self.at = end
        return Simple(line, tuple(words), tuple(redirects), " ".join(texts), self.since(start))

    def _assignment(self) -> Assignment | None:
        if not (head := self.match(_ASSIGNMENT)):
            return None
        name, subscript, append = head.groups("")
        if not self.take("("):
            return Assignment(name, bool(append), self.word(), subscript)
        self.bash_only.append(f"{name}=(...)")
        items: list[Word] = []
        self.newlines()
        while not self.take(")"):
            items.append(as_word(self._assignment() or self.needed_word()))
            self.newlines()
        return Assignment(name, bool(append), items, subscript)

    def redirects(self) -> list[Redirect]:
        found: list[Redirect] = []
        end = self.at
        while operator := self.sign(_REDIRECT):
            if self.dash and operator[0] == "&":
                self.at = end  # to dash, this `&` ends the command
                break
            start = self.blanks()
            target, end = self.needed_word(), self.at
            text = self.source[start:end]
            if operator.endswith("<<<") or (operator == ">&" and text[0] not in "0123456789-$\"'"):
                self.bash_only.append(operator)
            if operator.lstrip("0123456789") in ("<<", "<<-"):
                self.pending.append(_HereDocument(text, operator[-1] == "-", []))
                found.append(Redirect(operator.rstrip("-") + "<", self.pending[-1].parts))
            else:
                found.append(Redirect(operator, target))
        return found

    def _here_document(self, document: _HereDocument) -> None:
        marker = re.sub(r"""["'\\]""", "", document.marker)
        tabs = r"\t*" * document.indented
        # Inside `$(...)`, the closing bracket may follow the marker.
        last = re.compile(rf"^{tabs}{re.escape(marker)}(\r?$\n?|(?=\)))|\Z", re.M)
        end = next(last.finditer(self.source, self.at))
        body = self.source[self.at : end.start()].removesuffix("\n")
        body = re.sub(r"(?m)^\t+", "", body) if document.indented else body
        self.at = end.end()
        raw = marker != document.marker
        document.parts.extend([Part("text", body, True)] if raw else type(self)(body).text())
