"""The entries of a HARNESS.md: a `### Name` heading, then `- **Field**: value` lines."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from harness.repo.tree import Tree
from harness.text.regex import lazy

LOCATIONS = ("HARNESS.md", ".claude/HARNESS.md")
MARKER = re.compile(r"<!--\s*harness:(begin|end)\s+([\w-]+)(?:\s[^>]*)?-->")

_FENCE = lazy(r"\s*(`{3,}(?=[^`]*$)|~{3,})")
_SPAN_OR_COMMENT = lazy(r"(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)|<!--")
_HEADING = lazy(r" {0,3}(#{1,6})\s+(.*)")
_BULLET = lazy(r"(?:[-*+]|\d+[.)])\s+")
_BOLD_FIELD = lazy(r"(?:[-*+]\s+)?(\*\*|__)([^*_:]+)(?:\1\s*:|:\s*\1)(.*)")
_PLAIN_FIELD = lazy(r"[-*+]\s+()([A-Za-z][A-Za-z -]{1,24}):(\s.*|$)")
_SHELVED = {"retired", "removed", "archived", "deprecated", "proposed", "candidate", "future"}


class Line(NamedTuple):
    number: int
    text: str  # without its comments
    fenced: bool = False


class Entry(NamedTuple):
    name: str
    line: int
    fields: dict[str, str]  # by name in lower case; unwrapped, with a line for each sub-list item
    lines: dict[str, int]


def harness_file(tree: Tree) -> str | None:
    """Where this repository keeps its HARNESS.md, if it has one."""
    return next((path for path in LOCATIONS if path in tree), None)


def slug(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name.lower()).strip("-")


def heading(line: Line) -> tuple[int, str] | None:
    """The level and title, when the line is a heading."""
    match = None if line.fenced else _HEADING.match(line.text)
    return (len(match[1]), re.sub(r"\s#+$", "", match[2].strip()).strip()) if match else None


def names_section(title: str, section: str) -> bool:
    """`2. Constraints` and `Architectural constraints` do; `Retired constraints` does not."""
    words = slug(title)
    return f"-{slug(section)}-" in f"-{words}-" and _SHELVED.isdisjoint(words.split("-"))


def read_entries(text: str, section: str) -> list[Entry]:
    """The live entries under each `## section`. A heading without fields is prose."""
    blocks: list[tuple[Entry, list[Line]]] = []
    in_section = in_entry = False
    for line in _outside_rendered(list(live_lines(text))):
        if found := heading(line):
            level, title = found
            if level <= 2:
                in_section = level == 2 and names_section(title, section)
            if in_entry := in_section and level > 2:
                blocks.append((Entry(title, line.number, {}, {}), []))
        elif in_entry:
            blocks[-1][1].append(line)
    for entry, body in blocks:
        _read_fields(entry, body)
    return [entry for entry, _ in blocks if entry.fields]


def split_lines(text: str) -> list[str]:
    """Lines with their ends. As in Markdown, a form feed does not end one, but a lone CR does."""
    return re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text)


def live_lines(text: str) -> Iterator[Line]:
    """Each line without its HTML comments. A sync marker on a line of its own is kept."""
    fence, commented = "", False
    for number, raw in enumerate(split_lines(text), 1):
        if fence:
            bare = raw.strip()
            if bare.startswith(fence) and not bare.strip(fence[0]):
                fence = ""
            else:
                yield Line(number, raw, fenced=True)
        elif not commented and (opening := _FENCE.match(raw)):
            fence = opening[1]
        elif not commented and MARKER.fullmatch(raw.strip()):
            yield Line(number, raw.strip())
        else:
            kept, commented = _without_comments(raw, commented)
            if kept.strip() or not raw.strip():
                yield Line(number, kept)


def _without_comments(rest: str, commented: bool) -> tuple[str, bool]:
    kept = ""
    while True:
        if commented:
            _, closed, rest = rest.partition("-->")
            if not closed:
                return kept, True
        found = _SPAN_OR_COMMENT.finditer(rest) if "<!--" in rest else ()
        start = next((match for match in found if not match[1]), None)
        if start is None:
            return kept + rest, False
        kept, rest, commented = kept + rest[: start.start()], rest[start.end() :], True


def _outside_rendered(lines: list[Line]) -> list[Line]:
    """A marker without its partner hides nothing, so that a slip cannot drop a constraint."""
    kept: list[Line] = []
    opened: dict[str, int] = {}
    for line in lines:
        if line.fenced or not (marker := MARKER.fullmatch(line.text)):
            kept.append(line)
        elif marker[1] == "begin":
            opened = {marker[2]: len(kept)}
        elif marker[2] in opened:
            del kept[opened.pop(marker[2]) :]
    return kept


def _read_fields(entry: Entry, body: list[Line]) -> None:
    name, depth, after_gap = "", 0, False
    for line in body:
        text = line.text.strip()
        if not text:
            after_gap = True
            continue
        wide = line.text.expandtabs(4)
        indent = len(wide) - len(wide.lstrip())
        nested = bool(name) and indent >= depth + 2
        field = _BOLD_FIELD.match(text) or _PLAIN_FIELD.match(text)
        if line.fenced:
            if nested:
                entry.fields[name] = f"{entry.fields[name]}\n`{text}`".strip()
        elif field and not nested:
            name, depth = field[2].strip().lower(), indent
            if name in entry.fields:
                entry.fields[name] += "\n" + field[3].strip()
            else:
                entry.fields[name], entry.lines[name] = field[3].strip(), line.number
        elif nested or (name and not after_gap and not _BULLET.match(text) and text.strip("-*_ ")):
            gap = "\n" if _BULLET.match(text) else " "
            entry.fields[name] = f"{entry.fields[name]}{gap}{text}".strip()
        else:
            name = ""
        after_gap = False
