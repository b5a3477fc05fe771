"""How release 0.1 read a note. The ids that it stored rest on this, so it must not change."""

import re
import unicodedata

from harness.formats.markdown import Line

_HIDDEN = re.compile(
    r"\A---\n(?=\w+:).*?\n---$|<!--.*?(?:-->|\Z)|^[ \t]*(```|~~~)[^\n`]*\n.*?^[ \t]*\1", re.S | re.M
)


def former_lines(text: str) -> list[Line]:
    """With front matter, comments, fenced code and headings blanked."""
    shown = _HIDDEN.sub(lambda match: "\n" * match[0].count("\n"), text)
    shown = re.sub(r"(?m)^[^\S\n]*(> ?)+", "", shown)
    shown = re.sub(r"(?m)^ {0,3}#{1,6}[^\S\n].*", "", shown)
    return [Line(number, line, line) for number, line in enumerate(shown.split("\n"), 1)]


def former_text(text: str) -> str:
    """On one line, and not redacted: 0.1 left some text alone that is redacted today."""
    return "".join(c for c in " ".join(text.split()) if unicodedata.category(c)[0] != "C")
