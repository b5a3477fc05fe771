"""The one Markdown reader: which text is code or comment, and where the headings are.

It follows CommonMark, through markdown-it-py, and also takes the usual slips as they were meant.
The library is slow to import, so it is loaded only for text that needs it.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from harness.text.regex import lazy

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.token import Token

_ODD_SPACE = lazy("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_COMMENT_START = lazy(r"\\[`<]|(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)|(?P<start><!--)")
_LINE_REST = lazy(r"-->[ \t]*(?:\n|\Z)")
_FIELD = lazy(r"(?:\*\*|__):|:(?:\*\*|__)")


class Region(NamedTuple):
    """A fenced block or a comment."""

    start: int  # offsets in the text
    end: int
    lines: range  # from 1
    closed: bool  # false also when the mark that ends it is a later one's
    mark: str = ""  # a fence's backticks or tildes
    label: str = ""
    body: range = range(0)  # a fence's lines, less its marks
    quoted: bool = False

    @property
    def has_end(self) -> bool:
        return len(self.body) == len(self.lines) - 2


class Heading(NamedTuple):
    level: int
    title: str
    number: int
    last: int  # the line of its underline, if it has one
    meant: bool  # false in a quotation, and for text that only happens to stand above a `---`


class Line(NamedTuple):
    number: int
    text: str  # without its comments
    raw: str
    fence: Region | None = None
    heading: Heading | None = None  # one that is meant, and starts here
    comment: Region | None = None  # one that starts here


def split_lines(text: str) -> list[str]:
    """Lines with their ends. A form feed does not end one, but a lone CR does."""
    return re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text)


def read_lines(text: str) -> list[Line]:
    """Each line without its end, but for those that a comment hides from end to end."""
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    found = regions(text)
    fences = {number: each for each in found if each.mark for number in each.lines}
    comments = [each for each in found if not each.mark]
    starts = {each.lines[0]: each for each in comments}
    inside = {number for each in comments for number in each.lines[1:]}
    parts, done = [], 0
    for each in comments:
        parts += [text[done : each.start], "\n" * (len(each.lines) - 1)]
        done = each.end
    raw = text.removesuffix("\n").split("\n") if text else []
    shown = list(enumerate("".join([*parts, text[done:]]).split("\n")[: len(raw)], 1))
    prose = "\n".join("" if number in fences else line for number, line in shown)
    titles = {each.number: each for each in headings(prose) if each.meant}
    return [
        Line(n, line, raw[n - 1], fences.get(n), titles.get(n), starts.get(n))
        for n, line in shown
        if line.strip() or n in starts or n not in inside
    ]


def headings(prose: str) -> Iterator[Heading]:
    """Those of a text with LF line ends. Blank its code and comments first, to leave theirs out."""
    tokens, lines = _parse(prose, "headings"), re.split("[\r\n]", prose)
    for index, token in enumerate(tokens):
        if token.type == "heading_open" and token.map:
            level, (first, end) = int(token.tag[1]), token.map
            title = " ".join(map(str.strip, tokens[index + 1].content.split("\n")))
            if "#" in token.markup:
                # A list may hold entries, but "- # of lines" starts no section.
                lead = lines[first].partition("#")[0]
                meant = ">" not in lead and (level > 2 or (len(lead) < 4 and not lead.strip()))
            else:
                meant = not token.level and _is_title(title, lines[end - 1].strip())
            yield Heading(level, title, first + 1, end, meant)


def _is_title(text: str, underline: str) -> bool:
    """People also draw a line of dashes right below a sentence or a field."""
    fits = len(text) <= len(underline) + 2 or (len(text) <= 40 and ": " not in text)
    return not _FIELD.search(text) and ("=" in underline or (fits and text[-1:] not in ".!?,;"))


def regions(text: str, *, any_indent: bool = False) -> list[Region]:
    """The fenced blocks and comments of a text with LF line ends, in order.

    With `any_indent`, a fence's marks pair up however they are indented. That is also how a text
    is read when it closes a fence which CommonMark would leave open.
    """
    if not any(sign in text for sign in ("```", "~~~", "<!--")):
        return []
    tokens = [t for t in _parse(text, "flat" if any_indent else "nested") if t.meta]
    outermost = (token.meta["region"] for token in tokens if not token.level)
    if not any_indent and any(each.mark and not each.closed for each in outermost):
        flat = regions(text, any_indent=True)
        if all(each.closed for each in flat if each.mark):
            return flat
    return [token.meta["region"] for token in tokens]


def _parse(text: str, kind: str) -> list["Token"]:
    # Each replacement is one character for one, so that offsets hold.
    source = _ODD_SPACE.sub(" ", text).replace("\r", "\n")
    parser, tokens = _parser(kind), list["Token"]()
    parser.block.parse(source + "\n" * (not source.endswith("\n")), parser, {}, tokens)
    return tokens


@cache
def _parser(kind: str) -> "MarkdownIt":
    """HTML blocks are off, so that a heading right below `<details>` counts."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero", {"maxNesting": 100})
    if kind != "flat":
        parser.enable(["code", "blockquote", "hr", "list"])
        parser.block.ruler.before("paragraph", "end", _ends_quotation, {"alt": ["blockquote"]})
    if kind == "headings":
        return parser.enable(["heading", "lheading"])
    rules: dict[str, Any] = {"code": _indented, "fence": _fence, "paragraph": _text_line}
    for name, rule in rules.items():
        parser.block.ruler.at(name, rule, {"alt": ["list"] * (name == "fence")})
    return parser.enable("fence")


def _ends_quotation(state: "StateBlock", first: int, end: int, silent: bool) -> bool:
    """Any line without a `>` does. To look further takes time that grows with the square."""
    return silent


def _indented(state: "StateBlock", first: int, end: int, silent: bool) -> bool:
    """Documentation sites put fences in indented blocks. None reaches beyond its block."""
    if not state.is_code_block(first):
        return False
    outer, state.blkIndent = state.blkIndent, state.blkIndent + 4
    state.level += 1
    state.md.block.tokenize(state, first, end)
    state.level -= 1
    state.blkIndent = outer
    return True


def _fence(state: "StateBlock", first: int, end: int, silent: bool) -> bool:
    from markdown_it.rules_block import fence

    if (found := fence(state, first, end, silent)) and not silent:
        token, lines = state.tokens[-1], range(first + 1, state.line + 1)
        body = lines[1 : 1 + token.content.count("\n")]
        runs_on = re.search(rf"(?m)^{token.markup}+ ?[\w{{][^`\n]*$", token.content)
        closed = len(body) == len(lines) - 2 and not runs_on
        start = state.src.rfind("\n", 0, state.bMarks[first]) + 1
        quoted, label = start < state.bMarks[first], token.info.strip()
        span = start, state.eMarks[state.line - 1]
        token.meta["region"] = Region(*span, lines, closed, token.markup, label, body, quoted)
    return found


def _text_line(state: "StateBlock", first: int, end: int, silent: bool) -> bool:
    """Takes one line, and the lines of any comment that starts on it."""
    source, line = state.src, first
    at = state.bMarks[first] + state.tShift[first]
    is_html = source[at] == "<" and not state.blkIndent
    while found := _COMMENT_START.search(source, at, state.eMarks[line]):
        at = found.end()
        if not found["start"]:
            continue
        close = source.find("-->", at - 2)
        closed = close > 0 and _belongs(source, at, close, is_html)
        # Within a line of text, a `<!--` that nothing closes is itself text.
        if closed or is_html:
            at = close + 3 if close > 0 else len(source) - 1
            lines = range(line + 1, line + 2 + source.count("\n", found.start(), at))
            state.push("comment", "", 0).meta["region"] = Region(found.start(), at, lines, closed)
            line = lines[-1] - 1
    state.line = line + 1
    return True


def _belongs(source: str, start: int, close: int, is_html: bool) -> bool:
    """Whether this `-->` is the comment's own, and not a later comment's or a diagram's arrow."""
    inside = source[start:close]
    if re.search(r"\n[ \t]*<!--", inside):
        return False
    ends_line = bool(_LINE_REST.match(source, close))
    return "\n\n" not in inside or (ends_line and (is_html or "<!--" not in inside))


def insert_block(text: str, at: int, block: str, *, before: bool = True, after: bool = True) -> str:
    """`text` with `block` below line `at`, and a blank line before and after it if it needs one."""
    from harness.repo.write import line_end  # the audit only reads

    lines, end = split_lines(text), line_end(text)
    head, tail = "".join(lines[:at]), "".join(lines[at:])
    if head and not head.endswith(("\n", "\r")):
        head += end
    head += end if before and at and lines[at - 1].strip() else ""
    gap = end if after and tail and lines[at].strip() else ""
    return head + block.replace("\n", end) + end + gap + tail
