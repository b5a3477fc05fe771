"""Find what a Markdown or reStructuredText document names."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from harness.formats.markdown import regions
from harness.gc.rules.references.documents import Document
from harness.repo.history import Step

Kind = Literal[
    "code",  # a code span
    "line",  # a line of a shell or plain block
    "word",  # a path in running text
    "link",
    "include",  # a file that a documentation build reads
    "python",  # a dotted name that is imported, or that a documentation build looks up
]


class Mention(NamedTuple):
    document: Document
    kind: Kind
    text: str
    offset: int

    def part(self, start: int, text: str) -> "Mention":
        return self._replace(text=text, offset=self.offset + start)

    @property
    def own(self) -> bool:
        return self.document.about_this_repository(self.offset)


class Stale(NamedTuple):
    mention: Mention  # narrowed to the text that is wrong
    message: str
    step: Step | None = None  # the one that made it stale, when history shows it
    replacement: str = ""


_GENERATED = re.compile(r"^<!--\s*harness:begin .*?^<!--\s*harness:end [^\n]*", re.M | re.S)
_RST_BLOCK = re.compile(
    r"^(?P<margin> *)(?:\.\. (?:code|code-block|sourcecode):: *(?P<language>[\w-]*)"
    r"|(?![ .])[^\n]*::|::) *\n(?P<body>(?:(?:(?P=margin) +[^\n]*)?\n)+)",
    re.M,
)
_SHELLS = {"", "sh", "bash", "zsh", "shell", "console", "shell-session", "text", "txt", "terminal"}
_SPAN = re.compile(r"(?<!`)(`{1,2})(?!`) ?([^`\n]{1,300}?) ?\1(?!`)")
_LINK = re.compile(
    r"\]\(\s*(?:<([^<>\n]+)>|((?:[^\s()]|\([^\s()]*\))+))(?:\s+[\"'][^\n]*?[\"'])?\s*\)"
    r"|\n {0,3}\[(?!\^)[^\]\n]+\]:[ \t]+<?([^\s<>]+)>?(?=[ \t]*(?:[\"'(]|\n|\Z))"
    r"|<(?:a|img|source)\s[^<>]*?(?:href|src|srcset)=\"([^\"\s]+)\""
)
_RST_LINK = re.compile(r"<([^\s<>`]+)>`_|\n\.\. _[^:\n]+: +(https?://\S+)")
_RST_INCLUDE = re.compile(r"\.\. (?:literalinclude|include|image|figure):: +(\S+)")
_SNIPPET = re.compile(r"--8<-- +\"([^\":\n]+)")
_LOOKED_UP = re.compile(
    r"(?:\n::: +|\.\. auto(?:module|class|function|exception|data):: +)(\w+(?:\.\w+)+)"
)
_IMPORT = re.compile(r"(?m)^[ >]*(?:from (\w[\w.]*) import ([\w, ]*)|import (\w+\.[\w.]+))")
_WORD = re.compile(r"(?<![^\s(*])(@[\w./-]+\.md|[\w.-]+/[\w./-]*\w\.[a-z]+)(?=[.,:;)*]*(?:\s|$))")


class _Block(NamedTuple):
    span: tuple[int, int]  # all that is not prose
    body: str = ""
    start: int = 0  # of the body
    language: str = ""


def _rst_blocks(text: str) -> Iterator[_Block]:
    for block in _RST_BLOCK.finditer(text):
        span = block.span("body")
        yield _Block(span, block["body"], span[0], block["language"] or "")


def _markdown_blocks(text: str) -> Iterator[_Block]:
    generated = [block.span() for block in _GENERATED.finditer(text)]
    yield from map(_Block, generated)
    for region in regions(text):
        if not any(start <= region.start < end for start, end in generated):
            opening, *rest = text[region.start : region.end].split("\n")
            language = re.split(r"[^\w-]", region.label.lstrip(" {."))[0]
            body, start = "\n".join(rest[: len(region.body)]), region.start + len(opening) + 1
            yield _Block((region.start, region.end), body, start, language)


def mentions(document: Document) -> list[Mention]:
    rst = document.path.endswith(".rst")
    blocks = list((_rst_blocks if rst else _markdown_blocks)(document.text))
    prose = document.prose = _blank(document.text, [block.span for block in blocks])
    found = [mention for block in blocks for mention in _in_block(document, block)]
    code = list(_SPAN.finditer(prose))
    found += (Mention(document, "code", span[2], span.start(2)) for span in code)
    bare = _blank(prose, [span.span() for span in code])
    found += _all(document, "link", _RST_LINK if rst else _LINK, prose if rst else bare)
    found += _all(document, "include", _RST_INCLUDE if rst else _SNIPPET, bare)
    found += _all(document, "python", _LOOKED_UP, f"\n{bare}", shift=-1)
    if document.audience != "user":
        found += _all(document, "word", _WORD, re.sub(r"\]\([^)\n]*\)", _spaces, bare))
    return found


def _all(
    document: Document, kind: Kind, pattern: re.Pattern[str], text: str, shift: int = 0
) -> Iterator[Mention]:
    for match in pattern.finditer(text):
        group = match.lastindex or 0
        yield Mention(document, kind, match[group], match.start(group) + shift)


def _in_block(document: Document, block: _Block) -> Iterator[Mention]:
    body, start, language = block.body, block.start, block.language.lower()
    if language in _SHELLS:
        for line in re.finditer(r"\S.{0,400}", body):
            yield Mention(document, "line", line[0], start + line.start())
    if language in ("", "python", "py", "pycon") and "import " in body:
        for match in _IMPORT.finditer(body):
            group = 1 if match[1] else 3
            names = re.findall(r"(?:^|,) *(\w+)", match[2] or "")
            for name in [f"{match[1]}.{name}" for name in names] or [match[group]]:
                yield Mention(document, "python", name, start + match.start(group))


def _spaces(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _blank(text: str, spans: list[tuple[int, int]]) -> str:
    parts, done = [], 0
    for start, end in sorted(spans):
        start, end = max(start, done), max(end, done)
        hidden = "\n".join(" " * len(line) for line in text[start:end].split("\n"))
        parts += [text[done:start], hidden]
        done = end
    return "".join([*parts, text[done:]])
