"""Keep text from users, pull requests and models as text, wherever it is written."""

import os
import re
from typing import TextIO

from harness.text.regex import lazy

_CONTROL = lazy("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MARKUP = lazy(r"[\\`*_\[\]|~$]")
# A zero-width space stops GitHub from seeing a mention, an issue link, an emoji or an address.
_LIVE = lazy(r"(@(?=\w)|#(?=\d)|:(?=//|[a-z_+-]+:)|www(?=\.)|GH-(?=\d))")
_SKIPS_CI = lazy(r"(?i)\[(?=(?:skip|no|ci|actions)[ _-])|skip(?=-checks:)|\*\*\*(?=NO_CI)")
_QUOTED = lazy(r"(?<![^\s(\"'/\[])`([^`]+)`(?![^\s.,;:)?!'\"/\]])")
_LINE_START = lazy(r"^(\d*)([#+=.)-])")
_COLOURS = {"red": 31, "green": 32, "yellow": 33, "cyan": 36, "bold": 1, "dim": 2}


def printable(text: str) -> str:
    """One line for a terminal or an Actions log: no escapes, and no workflow command."""
    if not text.isprintable():  # which spares most runs a pattern that is slow to compile
        text = _CONTROL.sub(lambda m: " " if m[0] in "\r\n" else ascii(m[0])[1:-1], text)
    return re.sub(r"^(\s*):(?=:)", r"\1: ", text.replace("##[", "## ["))


def markdown(text: str) -> str:
    """One line of Markdown that shows exactly this text, in a table cell too."""
    line = printable(text).strip().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    line = _MARKUP.sub(r"\\\g<0>", _LIVE.sub("\\1\u200b", line))
    return _LINE_START.sub(r"\1\\\2", line)


def inert(text: str) -> str:
    """For a title or a commit message: it mentions nobody, closes no issue and skips no check."""
    return _LIVE.sub("\\1\u200b", _SKIPS_CI.sub("\\g<0>\u200b", printable(text)))


def code(text: str) -> str:
    """A Markdown code span. In a table cell, also put a backslash before each `|`."""
    line = printable(text).strip() or " "
    fence = _backticks(line, 1)
    return f"{fence} {line} {fence}" if "`" in line else f"`{line}`"


def fenced(text: str, label: str = "") -> str:
    """A Markdown code block that no line of the text can close."""
    fence, body = _backticks(text, 3), text.removesuffix("\n")
    return f"{fence}{label}\n{body}\n{fence}"


def _backticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def prose(line: str) -> str:
    """Text, except that a word in backticks is shown as code."""
    parts = _QUOTED.split(line)
    # The padding keeps `markdown` from trimming a part, or taking it for a line's start.
    shown = [code(part) if n % 2 else markdown(f"x{part}x")[1:-1] for n, part in enumerate(parts)]
    return _LINE_START.sub(r"\1\\\2", "".join(shown).strip())


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class Paint:
    """Colour, only on a terminal."""

    def __init__(self, stream: TextIO) -> None:
        plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        self.on = stream.isatty() and not plain

    def __call__(self, colour: str, text: str) -> str:
        return f"\x1b[{_COLOURS[colour]}m{text}\x1b[0m" if self.on else text
