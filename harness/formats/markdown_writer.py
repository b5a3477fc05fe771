"""Markdown for a file, which markdownlint accepts and Prettier leaves as it is.

Formatters disagree about backslash escapes, and none of them touches code. So text that could be
taken for markup goes into a code span, or into a block that is labelled `text`.
"""

import re
from itertools import count

from harness.text.escape import fenced, printable

WIDTH = 80

_SPAN = r"(?<![`\\])`[^`\s](?:[^`]*[^`\s])?`(?!`)"
_URL = r"(?<![^\s(])https?://[a-zA-Z0-9][\w./?#&=%+:@~-]*[\w/](?=[.,;:!?)]*(?:\s|$))"
_STRONG = r"(?<![^\s(])\*\*([^\W_](?:[\w ,'-]*[^\W_])?)\*\*(?![^\s.,;:!?)])"
_EMPHASIS = r"(?<![^\s(])(\*\*?|_)([^\W_](?:[\w ,'-]*[^\W_])?[:!]?)\1(?![^\s.,;:!?)])"
_MARKUP = re.compile(
    r"[\\`*\[\]<~${}|]|(?<![^\W_])_|_(?![^\W_])|&[\w#]|\S@\S|://|www\.|mailto:|xmpp:", re.I
)
_LIVE = re.compile(r"@[\w./~]|#\d|GH-\d|:[a-z_+-]+:")  # to GitHub, or as an import to an agent
_WORD = re.compile(r"(?:(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)|\S)+")
_STARTS_LINE = re.compile(r"[^\W\d_]|\d++(?![.)](?:\s|$))|[\"'(\u201c]|`(?!``)|<http|\*\*\w")
_BLOCK = re.compile(r"(`{3,})text\n(.*)\n\1", re.S)


def span(text: str) -> str:
    """A code span, with the backticks and the padding that Prettier gives it."""
    line = " ".join(printable(text).split())
    runs = set(map(len, re.findall("`+", line)))
    ticks = "`" * next(size for size in count(1) if size not in runs)
    gap = " " * ("`" in (line[:1], line[-1:]))
    return f"{ticks}{gap}{line}{gap}{ticks}"


def inline(text: str) -> str:
    """One line that shows these words, mentions nobody and links to nothing."""
    line = " ".join(printable(" ".join(text.split())).split())
    parts = re.split(f"({_SPAN})", line)
    # Formatters do not agree on how to write a span that holds a backtick.
    parts[::2] = (re.sub(_EMPHASIS, r"\2", part).replace("`", "'") for part in parts[::2])
    words = [_shown(found[0]) for found in re.finditer(rf"(?:{_SPAN}|\S)+", "".join(parts))]
    return " ".join(words)


def _shown(word: str) -> str:
    bare = re.sub(_SPAN, "'", word)
    if not _MARKUP.search(bare) and not _LIVE.search(bare):
        return word
    # The sentence's own signs stay outside, so that an address can be copied from the span.
    core = word.lstrip("(")
    lead, core = word.removesuffix(core), core.rstrip(".,;:!?")
    while core.endswith(")") and core.count(")") > core.count("("):
        core = core[:-1].rstrip(".,;:!?")
    return lead + span(core.replace("`", "")) + word[len(lead + core) :]


def bullet(line: str, mark: str = "-", *, wrap: bool = True) -> str:
    """A list item, from one line of Markdown."""
    if not _STARTS_LINE.match(line) and (first := _WORD.match(line)):
        line = span(first[0].replace("`", "")) + line[first.end() :]
    return wrapped(line, f"{mark} ", "  ") if wrap else f"{mark} {line}"


def wrapped(line: str, lead: str = "", margin: str = "") -> str:
    """Never inside a code span, nor before a word that would start a list or a heading."""
    units: list[str] = []
    for word in (found[0] for found in _WORD.finditer(line)):
        if units and not _STARTS_LINE.match(word):
            units[-1] += f" {word}"
        else:
            units.append(word)
    lines = [lead + "".join(units[:1])]
    for unit in units[1:]:
        if _length(lines[-1]) + _length(unit) < WIDTH:
            lines[-1] += f" {unit}"
        else:
            lines.append(margin + unit)
    return "\n".join(lines)


def _length(text: str) -> int:
    """As markdownlint counts: an emoji is two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def as_paragraphs(text: str) -> list[str] | None:
    """A line for each paragraph, if Markdown can show the text as it is. See `read_back`."""
    lines: list[str] = []
    for paragraph in text.split("\n\n"):
        parts = re.split(f"({_SPAN})", paragraph)
        bare = re.sub(_STRONG, r"\1", re.sub(_URL, "'", "'".join(parts[::2])))
        even = paragraph.isprintable() and all(paragraph.split(" "))
        if not even or _MARKUP.search(bare) or (lines and not _STARTS_LINE.match(paragraph)):
            return None
        lines.append(
            re.sub(f"{_SPAN}|({_URL})", lambda m: f"<{m[1]}>" if m[1] else m[0], paragraph)
        )
    return lines


def verbatim(text: str) -> str:
    """A block that no formatter takes for code in its language."""
    return fenced("\n".join(line.rstrip() for line in text.split("\n")), "text")


def read_back(markdown: str) -> str:
    """The text that `verbatim`, or `as_paragraphs` and `wrapped`, were given."""
    if (block := _BLOCK.fullmatch(markdown)) and block[1] not in block[2]:
        return block[2]
    if re.search(r"(?m)^ *(?:```|~~~)", markdown):
        return markdown  # a person has added to it
    joined = re.sub(r"(?<=\S)\n *(?![-*+] |\d+[.)] )(?=\S)", " ", markdown)
    return re.sub(rf"{_SPAN}|<(https?://[^\s<>]+)>", lambda m: m[1] or m[0], joined)


def exemption(text: str) -> list[str]:
    """The comment that quoted code needs, if any: it may have tabs, long lines or a `$` prompt."""
    rules = {
        "MD010": "\t" in text,
        "MD013": any(_length(line.rpartition(" ")[0]) + 1 >= WIDTH for line in _spaced(text)),
        "MD014": re.search(r"(?m)^\s*\$\s", text),
    }
    broken = " ".join(rule for rule in rules if rules[rule])
    return [f"<!-- markdownlint-disable-file {broken} -->"] if broken else []


def _spaced(text: str) -> list[str]:
    return [re.sub(r"\s", " ", line) for line in text.split("\n")]
