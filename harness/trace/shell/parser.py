"""Parse a script by bash's grammar, with one method for each construct."""

from functools import lru_cache

from harness.text.regex import lazy
from harness.trace.shell import syntax as sh
from harness.trace.shell.syntax import Node, Part, Span, Word
from harness.trace.shell.tokens import TokenReader
from harness.trace.shell.words import UNKNOWN, BadSyntax

MAX_SCRIPT_CHARS = 300_000

_WHOLE = r"(?=(?:\\\n)*(?:[\s;&|()<>]|\Z))"  # a keyword is a word of its own
_COMPOUND = rf"\(|(?:if|for|select|while|until|case|\{{|\[\[){_WHOLE}"
_OPENER = lazy(_COMPOUND)
_CLOSER = lazy(rf"\)|;;&?|;&|\Z|(?:then|elif|else|fi|do|done|esac|\}}){_WHOLE}")
_SEPARATOR = lazy(r";(?![;&])|&")
_AND_OR = lazy(r"&&|\|\|")
_PIPE = lazy(r"\|(?!\|)&?")
# Before a simple command, `time` is read as a program's name.
_PREFIX = lazy(rf"!{_WHOLE}|time(?:[ \t]+-p)?(?=[ \t]+(?:! |{_COMPOUND}))")
_COPROCESS = lazy(rf"coproc[ \t]+(?:\w+[ \t]+(?={_COMPOUND}))?")
_FUNCTION_NAME = r"([^\s;&|()<>=$'\"`\\]+)"
_BRACKETS = r"[ \t]*\([ \t]*\)"
_FUNCTION = lazy(rf"function[ \t]+{_FUNCTION_NAME}(?:{_BRACKETS})?|{_FUNCTION_NAME}{_BRACKETS}")
_IN = lazy(rf"in{_WHOLE}")
_DO = lazy(rf"(?:do|\{{){_WHOLE}")
_ESAC = lazy(rf"esac{_WHOLE}")
_TEST_SIGN = lazy(rf"&&|\|\||[()]|[<>](?!\()|\]\]{_WHOLE}")


@lru_cache(maxsize=4096)
def parse(source: str, dash: bool = False) -> Node:
    """From the first statement that does not parse, the rest is one Unparsed node."""
    if len(source) > MAX_SCRIPT_CHARS:
        return sh.Unparsed(0, source, f"This script is over {MAX_SCRIPT_CHARS:,} characters long.")
    return _Parser(source, dash).script()


@lru_cache(maxsize=1024)
def text_word(source: str) -> Word:
    """Text in which only expansions are special, as in `$((...))`."""
    return _Parser(source).text()


class _Parser(TokenReader):
    def script(self) -> sh.Block:
        found: list[tuple[Node, Span]] = []
        while (start := self.newlines()) < len(self.source):
            line = self.line
            try:
                statement = self._statement()
            except (BadSyntax, RecursionError):
                self.at = len(self.source)
                found.append((sh.Unparsed(line, self.source[start:]), self.since(start)))
                break
            if self.dash and self.bash_only:
                found.append((sh.Refused(line, self.bash_only[0]), statement[1]))
                self.bash_only.clear()
            found.append(statement)
        return _block(0, found)

    def substitution(self) -> str:
        start, outer = self.at, self.pending
        self.pending = []
        self._until(")", may_be_empty=True)
        self.pending = outer + self.pending
        return self.source[start : self.at - 1]

    def _until(self, *closers: str, may_be_empty: bool = False) -> tuple[sh.Block, str]:
        """The statements up to one of these closing words, and which it was."""
        line, found = self.line, []
        self.newlines()
        while not (closer := self.match(_CLOSER)):
            found.append(self._statement())
            self.newlines()
        if closer[0] not in closers or not (found or may_be_empty):
            raise BadSyntax
        return _block(line, found), closer[0]

    def _statement(self) -> tuple[Node, Span]:
        start = self.at
        node = self._and_or()
        span, separator = self.since(start), self.sign(_SEPARATOR)
        if separator == "&":
            redirects = self.source.startswith(">", self.at)
            return sh.Background(node.line, (node,), redirects), self.since(start)
        self.blanks()
        ended = self.source.startswith("\n", self.at) or _CLOSER.match(self.source, self.at)
        if not separator and not ended:
            raise BadSyntax
        return node, span

    def _and_or(self) -> Node:
        start = self.at
        body, operators, spans = [self._pipeline()], [], [self.since(start)]
        while operator := self.sign(_AND_OR):
            start = self.at - len(operator)
            self.newlines()
            operators.append(operator)
            body.append(self._pipeline())
            spans.append(self.since(start))
        if not operators:
            return body[0]
        return sh.AndOr(body[0].line, tuple(body), tuple(operators), tuple(spans))

    def _pipeline(self) -> Node:
        negated = False
        while prefix := self.sign(_PREFIX):
            negated ^= prefix == "!"
            self.bash_only += ["time"] * (prefix != "!")
        body = [self._command()]
        while pipe := self.sign(_PIPE):
            self.bash_only += [pipe] * (pipe == "|&")
            self.newlines()
            body.append(self._command())
        if len(body) == 1 and not negated:
            return body[0]
        return sh.Pipeline(body[0].line, tuple(body), negated)

    def _command(self) -> Node:
        self.blanks()
        line = self.line
        if node := self._compound(line):
            redirects = tuple(self.redirects())
            return sh.Redirected(line, (node,), redirects) if redirects else node
        if self.match(_CLOSER) or self.match(_IN):
            raise BadSyntax
        if self.match(_COPROCESS):
            return sh.Background(line, (self._command(),))
        if not (function := self.match(_FUNCTION)):
            return self.simple()
        self.bash_only += ["function"] * bool(function[1])
        if not _OPENER.match(self.source, self.newlines()) and not self.dash:
            raise BadSyntax
        return sh.Function(line, function[1] or function[2], self._command())

    def _compound(self, line: int) -> Node | None:
        if (math := self.arithmetic()) is not None:
            return sh.Math(line, math)
        match opener := self.sign(_OPENER):
            case "(":
                return self._until(")")[0]._replace(subshell=True)
            case "{":
                return self._until("}")[0]
            case "if":
                return self._if(line)
            case "while" | "until":
                parts = self._until("do")[0], self._until("done")[0]
                return sh.While(line, parts, opener == "until")
            case "for" | "select":
                return self._for(line)
            case "case":
                return self._case(line)
            case "[[":
                return self._extended(line)
        return None

    def _if(self, line: int) -> Node:
        test, _ = self._until("then")
        taken, closer = self._until("elif", "else", "fi")
        if closer == "elif":
            return sh.If(line, (test, taken, self._if(self.line)))
        other = self._until("fi")[0] if closer == "else" else sh.Block(line, ())
        return sh.If(line, (test, taken, other))

    def _for(self, line: int) -> Node:
        start = self.blanks()
        items: list[Word] = [(Part("param", "@", True),)]
        if (math := self.arithmetic()) is not None:
            self.bash_only.append("for ((...))")
            name, items = math.partition("=")[0].strip(), [(UNKNOWN,)]
        else:
            self.needed_word()
            name = self.since(start).text
            self.newlines()
            if self.match(_IN):
                items = []
                while self.blanks() and (item := self.word()):
                    items.append(item)
        self.blanks()
        self.take(";")
        self.newlines()
        if not (opener := self.sign(_DO)):
            raise BadSyntax
        body, _ = self._until("done" if opener == "do" else "}")
        return sh.For(line, (body,), name, tuple(items))

    def _case(self, line: int) -> Node:
        start = self.blanks()
        subject, source = self.needed_word(), self.since(start).text
        self.newlines()
        if not self.match(_IN):
            raise BadSyntax
        patterns, bodies, ends = [], [], list[str]()
        self.newlines()
        while ends[-1:] != ["esac"] and not self.match(_ESAC):
            patterns.append(self._patterns())
            body, end = self._until(";;", ";&", ";;&", "esac", may_be_empty=True)
            self.bash_only += [end] * end.endswith("&")
            bodies.append(body)
            ends.append(end)
            if end != "esac":
                self.newlines()
        return sh.Case(line, tuple(bodies), subject, tuple(patterns), tuple(ends), source)

    def _patterns(self) -> tuple[Word, ...]:
        self.take("(")
        patterns = [self.needed_word()]
        while self.sign(_PIPE):
            patterns.append(self.needed_word())
        self.blanks()
        self.expect(")")
        return tuple(patterns)

    def _extended(self, line: int) -> Node:
        start, words = self.at - len("[["), list[Word]()
        while self.newlines() and (sign := self.sign(_TEST_SIGN)) != "]]":
            words.append((Part("text", sign),) if sign else self.needed_word())
            if sh.literal(words[-1]) == "=~":
                words.append(self._regex())
        return sh.Extended(line, tuple(words), self.since(start).text)

    def _regex(self) -> Word:
        """Here `|` is text, and so is all that stands in brackets."""
        self.blanks()
        parts = self.word(" \t\r\n&;<>()")
        while self.take("("):
            parts += (Part("text", f"({self.bracketed()})"), *self.word(" \t\r\n&;<>()"))
        return parts


def _block(line: int, statements: list[tuple[Node, Span]]) -> sh.Block:
    return sh.Block(line, tuple(node for node, _ in statements), tuple(s for _, s in statements))
