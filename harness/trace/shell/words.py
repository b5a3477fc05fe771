"""Split the text of one command into words, and each word into its quoted and expanded parts."""

import re

from harness.text.regex import lazy
from harness.trace.shell.syntax import Assignment, Part, Word

_PLAIN = lazy(r"[^\s\\'\"$`|&;<>()]+")
_INSIDE_QUOTES = lazy(r"[^\\\"$`]+")
_NAME = lazy(r"[A-Za-z_]\w*|[\d?@*#!$-]")
_ASSIGNMENT = lazy(r"([A-Za-z_]\w*)(?:\[([^\]]*)\])?(\+?)=")
_OPERATOR = lazy(r"&&|\|\||\|&|&>>?|\d*(?:<<<|<<-?|>>|[<>]&|>\||<>|[<>](?!\())|[|&;()\n]")
_BLANK = lazy(r"(?:[^\S\n]|\\\n)+|#[^\n]*")
_BRACED = lazy(
    r"([#!](?=\w))?(\w+|[?@*#!$-])(?:\[([^\]]*)\])?(:?[-=+?]|##?|%%?|//?|\^\^|,,|.?)(.*)", re.S
)
_BRACKETS = lazy(
    r"""\\.|'[^']*'|"|\$\(|[(){}]|(?<=\s)#[^\n]*|\bcase\s+\S+\s+in\b(?=\s)|\besac\b""", re.S
)
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "0": "\0"}


class BadSyntax(Exception):
    pass


def unescape(text: str) -> str:
    return re.sub(r"\\(.)", lambda m: _ESCAPES.get(m[1], m[1]), text)


def tokens(source: str) -> list[tuple[str | Word | Assignment, int, int]]:
    """Operators (as text), words and assignments, each with its start and end."""
    found: list[tuple[str | Word | Assignment, int, int]] = []
    index = 0
    while index < len(source):
        start = index
        token: str | Word | Assignment
        if blank := _BLANK.match(source, index):
            index = blank.end()
            continue
        if operator := _OPERATOR.match(source, index):
            token, index = operator[0], operator.end()
        elif head := _ASSIGNMENT.match(source, index):
            token, index = _assignment(source, head)
        else:
            token, index = _word(source, index)
        found.append((token, start, index))
    return found


def as_word(token: Word | Assignment) -> Word:
    """`a=b` after the command's name is an ordinary word."""
    if not isinstance(token, Assignment):
        return token
    subscript = f"[{token.subscript}]" if token.subscript else ""
    head = Part("text", f"{token.name}{subscript}{'+' * token.append}=", True)
    return (head,) if isinstance(token.value, list) else (head, *token.value)


def text_word(source: str, *, quoted: bool = True) -> Word:
    """Text in which only expansions are special, as in a here-document."""
    parts: list[Part] = []
    index = 0
    while index < len(source):
        more, index = _quoted(source, index)
        parts += more
        if index < len(source):
            parts.append(Part("text", '"', True))
            index += 1
    return tuple(part._replace(quoted=quoted) for part in parts)


def _assignment(source: str, head: re.Match[str]) -> tuple[Assignment, int]:
    value: Word | list[Word]
    if source.startswith("(", head.end()):
        end = _closing(source, head.end() + 1, ")")
        inner = tokens(source[head.end() + 1 : end - 1])
        value = [as_word(token) for token, _, _ in inner if not isinstance(token, str)]
    else:
        value, end = _word(source, head.end())
    return Assignment(head[1], bool(head[3]), value, head[2] or ""), end


def _word(source: str, index: int, *, whole: bool = False) -> tuple[Word, int]:
    """With `whole`, blanks and operators do not end the word."""
    parts: list[Part] = []
    while index < len(source):
        char = source[index]
        if plain := _PLAIN.match(source, index):
            parts.append(Part("text", plain[0]))
            index = plain.end()
        elif char == "'":
            if (end := source.find("'", index + 1)) < 0:
                raise BadSyntax
            parts.append(Part("text", source[index + 1 : end], True))
            index = end + 1
        elif char == '"':
            inner, index = _quoted(source, index + 1)
            if index >= len(source):
                raise BadSyntax
            parts += inner or [Part("text", "", True)]
            index += 1
        elif char == "\\":
            if source[index + 1 : index + 2] != "\n":
                parts.append(Part("text", source[index + 1 : index + 2], True))
            index += 2
        elif ansi := char == "$" and re.compile(r"\$'((?:[^'\\]|\\.)*)'").match(source, index):
            parts.append(Part("text", unescape(ansi[1]), True))
            index = ansi.end()
        elif char in "$`":
            part, index = _expansion(source, index, False)
            parts.append(part)
        elif char in "<>" and source.startswith("(", index + 1):
            end = _closing(source, index + 2, ")")
            parts.append(Part("process", source[index + 2 : end - 1], True, char))
            index = end
        elif whole:
            parts.append(Part("text", char))
            index += 1
        else:
            break
    return tuple(parts), index


def _quoted(source: str, index: int) -> tuple[list[Part], int]:
    """The parts up to the next double quote, and its position."""
    parts: list[Part] = []
    while index < len(source) and source[index] != '"':
        if plain := _INSIDE_QUOTES.match(source, index):
            parts.append(Part("text", plain[0], True))
            index = plain.end()
        elif source[index] == "\\":
            after = source[index + 1 : index + 2]
            text = "" if after == "\n" else after if after in '"$`\\' else "\\" + after
            parts.append(Part("text", text, True))
            index += 2
        else:
            part, index = _expansion(source, index, True)
            parts.append(part)
    return parts, index


def _expansion(source: str, index: int, quoted: bool) -> tuple[Part, int]:
    if source[index] == "`":
        if not (ticks := re.compile(r"`((?:[^`\\]|\\.)*)`", re.S).match(source, index)):
            raise BadSyntax
        return Part("command", re.sub(r"\\([`$\\])", r"\1", ticks[1]), quoted), ticks.end()
    if source.startswith("(", index + 1):
        end = _closing(source, index + 2, ")")
        inner = source[index + 2 : end - 1]
        if inner.startswith("(") and _closing(inner, 1, ")") == len(inner):
            return Part("math", inner[1:-1], quoted), end
        return Part("command", inner, quoted), end
    if source.startswith("{", index + 1):
        end = _closing(source, index + 2, "}")
        return _braced(source[index + 2 : end - 1], quoted), end
    if name := _NAME.match(source, index + 1):
        return Part("param", name[0], quoted), name.end()
    return Part("text", "$", quoted), index + 1


def _braced(inner: str, quoted: bool) -> Part:
    if not (match := _BRACED.fullmatch(inner)):
        return Part("param", "", quoted, "other")
    prefix, name, subscript, operator, rest = match.groups("")
    operator = {"#": "length", "!": "indirect"}.get(prefix, operator)
    try:
        operand = _word(rest, 0, whole=True)[0]
    except BadSyntax:  # a lone apostrophe is text inside double quotes
        operand = text_word(rest)
    return Part("param", name, quoted, operator, operand, subscript)


def _closing(source: str, index: int, closer: str) -> int:
    """The position just after the bracket that closes the one before `index`."""
    opener = "(" if closer == ")" else "{"
    depth, cases = 1, 0
    while match := _BRACKETS.search(source, index):
        index = match.end()
        if match[0] == '"':
            index = _quoted(source, index)[1] + 1
        elif match[0] == "$(":
            index = _closing(source, index, ")")
        elif closer == "}" and match[0][0] == "#":  # no comment, as in ${a:- #}
            index = match.start() + 1
        cases += match[0].startswith("case") - (match[0] == "esac")
        if cases <= 0 or closer == "}":  # the bracket after a pattern has no partner
            depth += (match[0] == opener) - (match[0] == closer)
        if not depth:
            return index
    raise BadSyntax
