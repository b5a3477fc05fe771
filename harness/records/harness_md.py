"""The entries of a HARNESS.md: a `### Name` heading, then `- **Field**: value` lines."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from harness.errors import Place, Unreadable
from harness.formats.markdown import Heading, Line, read_lines
from harness.repo.tree import Tree, per_tree
from harness.text.ids import slug
from harness.text.regex import lazy

LOCATIONS = ("HARNESS.md", ".claude/HARNESS.md")
SECTIONS = ("Context", "Constraints", "Garbage Collection", "Status")
# The sections that hold entries. With this field, or an Enforcement, a heading is an entry.
MAIN_FIELDS = {"Constraints": "rule", "Garbage Collection": "what it checks"}

_MARKER = lazy(r"<!--\s*harness:(begin|end)\s+([\w-]+)(?:\s[^>]*)?-->")
_GENERATED = lazy(
    r"(?m)^<!-- harness:begin ([\w-]+) -->\n"
    r"(?:(?!.*(?:```|~~~|<!--)).*\n)*+<!-- harness:end \1 -->$"
    r"|(<!--(?s:.*?)(?:-->|\Z))"
)
_FIELD_SIGN = lazy(r"(?i)(?:rule|enforcement|checks)[*_\s]*(?::|<!--)|\w<!--")
_ITEM = r"(?:[-*+]|\d+[.)])\s+"
_BULLET = lazy(_ITEM)
_BOLD_FIELD = lazy(rf"(?:{_ITEM})?(\*\*|__)([^*_:]+)(?:\1\s*:|:\s*\1)(.*)")
_PLAIN_FIELD = lazy(rf"{_ITEM}()([A-Za-z][A-Za-z -]{{1,24}}):(\s.*|$)")
_CLAIM = lazy(r"(?i)[\W\d_]*enforcement[*_\s]*:[\W_]*(?:deterministic|agent|unverified)")
_SHELVED = {"retired", "removed", "archived", "deprecated", "proposed", "candidate", "future"}


class Entry(NamedTuple):
    name: str
    line: int
    fields: dict[str, str]  # by name in lower case; unwrapped, with a line for each sub-list item
    lines: dict[str, int]

    @property
    def id(self) -> str:
        return slug(self.name) or f"line-{self.line}"


def harness_file(tree: Tree) -> str | None:
    """Where this repository keeps its HARNESS.md, if it has one."""
    return next((path for path in LOCATIONS if path in tree), None)


def marker_on(line: Line) -> re.Match[str] | None:
    """`begin` or `end`, and the block's name, when a sync marker has the line to itself."""
    return _MARKER.fullmatch(line.raw.strip()) if line.comment else None


def names_section(title: str, section: str) -> bool:
    """`2. Constraints` and `Architectural constraints` do; `Retired constraints` does not."""
    return f"-{slug(section)}-" in f"-{slug(title)}-" and not _is_shelved(title)


def _is_shelved(title: str) -> bool:
    return not _SHELVED.isdisjoint(slug(title).split("-"))


def read_entries(path: str, text: str, section: str) -> list[Entry]:
    """The live entries of a section. Raises Unreadable when a slip would hide one."""
    lines, main = _typed_lines(text), MAIN_FIELDS[section]
    for region in dict.fromkeys(line.fence or line.comment for line in lines):
        hidden = text[region.start : region.end] if region and not region.closed else ""
        if region and re.search(rf"(?im)^[^\w\n]*_*{main}[*_ ]*:", _less_generated(hidden)):
            what, end = ("code fence", region.mark) if region.mark else ("comment", "-->")
            cause = f"this {what} is never closed, so it hides entries. End it with {end}."
            raise Unreadable(Place(path, region.lines[0]), cause)
    return list(_entries(lines, section))


@per_tree
def overlooked_entries(tree: Tree) -> list[str]:
    """A warning for each Enforcement that a person would take as declared, and is not read."""
    if not (path := harness_file(tree)):
        return []
    try:
        lines = _typed_lines(tree.read(path) or "")
    except Unreadable:
        return []  # reported with the constraints
    read = {e.lines.get("enforcement") for name in MAIN_FIELDS for e in _entries(lines, name)}
    # With one fence left open, the others may have paired up wrongly.
    unclosed = any(line.fence and not line.fence.closed for line in lines)
    return [
        f"{path}:{line.number}: this Enforcement is not read. It needs a '### Name' heading of "
        "its own under '## Constraints', outside any quotation or code block."
        for title, line in _in_sections(lines)
        if _CLAIM.match(line.text) and line.number not in read
        if not _is_shelved(title) and (unclosed or not line.fence)
    ]


def _less_generated(text: str) -> str:
    """Less each block that is surely a generated one. Comments stay, as they may hide a marker."""
    return _GENERATED.sub(r"\2", text)


def _typed_lines(text: str) -> list[Line]:
    """Those outside generated blocks. None where no field can be, which spares the parser."""
    return _outside_generated(read_lines(text)) if _FIELD_SIGN.search(_less_generated(text)) else []


def _outside_generated(lines: list[Line]) -> list[Line]:
    """A marker without its partner hides nothing, so that a slip cannot drop a constraint."""
    kept: list[Line] = []
    opened: dict[str, int] = {}
    for line in lines:
        if not (marker := marker_on(line)):
            kept.append(line)
        elif marker[1] == "begin":
            opened = {marker[2]: len(kept)}
        elif marker[2] in opened:
            del kept[opened.pop(marker[2]) :]
    return kept


def _in_sections(lines: list[Line]) -> Iterator[tuple[str, Line]]:
    """Each line, with the title of its section."""
    rules = {line.number for line in lines if line.text.strip() == "---"}
    section = Heading(1, "", 0, 0, meant=True)
    for line in lines:
        if (found := line.heading) and found.level <= 2:
            known = _is_shelved(found.title) or any(names_section(found.title, s) for s in SECTIONS)
            # Under a `##` heading, `---` more likely parts two entries than underlines a title.
            if known or found.last not in rules or section.last > section.number:
                section = found
        yield section.title, line


def _entries(lines: list[Line], section: str) -> Iterator[Entry]:
    bodies: dict[Heading, list[Line]] = {}
    body: list[Line] = []
    for title, line in _in_sections(lines):
        if line.heading:
            body = []
            if line.heading.level > 2 and names_section(title, section):
                bodies[line.heading] = body
        elif line.text.strip() or not line.comment:
            body.append(line)
    for heading, body in bodies.items():
        entry = Entry(heading.title, heading.number, {}, {})
        _read_fields(entry, body)
        if entry.fields.keys() & {MAIN_FIELDS[section], "enforcement"}:
            yield entry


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
        if line.fence:
            if line.number not in line.fence.body:
                continue
            if nested:
                entry.fields[name] = f"{entry.fields[name]}\n`{text}`".strip()
        elif after_gap and text.startswith("###"):
            return  # an indented example, or a heading that lacks its space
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
