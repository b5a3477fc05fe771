"""Read reflections, wherever and however a team keeps them."""

import datetime
import posixpath
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from harness.errors import Place, Unreadable
from harness.formats.markdown import regions
from harness.formats.markdown_writer import read_back
from harness.formats.yaml_reader import YamlReader
from harness.repo.tree import Tree, decode, per_tree
from harness.text.ids import composed

FOLDER = "reflections"
LOG = "REFLECTION_LOG.md"
FIELDS = ("date", "agent", "task", "surprise", "proposal", "improvement", "signal", "constraint")
SIGNALS = ("context", "instruction", "workflow", "failure", "none")
MAX_LOG_BYTES = 64 * 1024 * 1024
# In a file with this line, a line break only wraps, and a `text` block holds a value word for word.
WRAPPED = "<!-- format: 2 -->"

_BOLD_FIELD = re.compile(r"(?:[-*+]\s+)?(\*\*|__)([^*_\n]{1,80}?)\s*(?:\1\s*:|:\s*\1)(.*)")
_PLAIN_FIELD = re.compile(rf"(?:[-*+]\s+)?()({'|'.join(FIELDS)})\s*:(.*)", re.I)
_DATE = re.compile(r"(?<!\d)(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)")
_RULE = re.compile(r"-{3,}\s*")
_NOTHING = re.compile(
    r"[\W_]*(?:(?:none|n/a|nothing)(?:[\W_]*|\s*[(\u2014\u2013-].*))?", re.I | re.S
)

Lines = list[tuple[int, str]]


class Reflection(NamedTuple):
    """A field that says "none" is empty here; `fields` has each one as it was written."""

    place: Place
    date: datetime.date  # the first day of a range
    agent: str
    task: str
    surprise: str
    proposal: str
    improvement: str
    signals: tuple[str, ...]  # the listed signals that it names, in its order; () for none
    constraint: str
    fields: Mapping[str, str]  # by lower-case name, with extras such as "source" and "promoted"


class Reflections(NamedTuple):
    entries: list[Reflection]  # oldest first
    skipped: list[Unreadable]  # malformed, and left out
    warnings: list[Unreadable]  # read, in spite of a missing or off-list signal

    def newest(self, count: int) -> list[Reflection]:
        return self.entries[::-1][:count]


@per_tree
def load_reflections(tree: Tree) -> Reflections:
    """Every entry, once. One that stands in several places keeps the first, own files first."""
    entries: dict[tuple[object, ...], Reflection] = {}
    skipped: list[Unreadable] = []
    for path in _sources(tree):
        for entry in _read(tree, path):
            if isinstance(entry, Unreadable):
                skipped.append(entry)
            elif (first := entries.setdefault(key := _identity(entry), entry)) is not entry:
                # A copy may have gained a line, such as Promoted.
                entries[key] = first._replace(fields={**entry.fields, **first.fields})
    ordered = sorted(entries.values(), key=lambda entry: (entry.date, entry.place))
    return Reflections(ordered, skipped, [w for entry in ordered if (w := _signal_warning(entry))])


def parse_reflections(path: str, text: str) -> list[Reflection | Unreadable]:
    """The entries in one file's text, and a fault in place of each malformed one."""
    found: list[Reflection | Unreadable] = []
    is_wrapped = re.search(rf"(?m)^{WRAPPED}\s*$", text)
    for block in _blocks(text):
        try:
            for line, fields in _records(path, block):
                if is_wrapped:
                    fields = {name: _unwrapped(name, value) for name, value in fields.items()}
                    line = line if found else 1  # the title belongs to the entry
                found.append(_entry_or_fault(Place(path, line), fields))
        except Unreadable as fault:
            found.append(fault)
    return found


def _unwrapped(name: str, value: str) -> str:
    # A formatter may have indented the item further.
    last = value.rpartition("\n")[2]
    value = re.sub(rf"\n {{0,{_indent(last)}}}", "\n", value)
    return value if name in ("bad", "good") else read_back(value)


def _sources(tree: Tree) -> list[str]:
    files = [
        path
        for path in tree.under(FOLDER)
        if path.lower().endswith(".md")
        and not re.match(r"readme|template|index\.|[._]", posixpath.basename(path), re.I)
    ]
    files.sort(key=lambda path: path.startswith(f"{FOLDER}/archive/"))
    return files + [path for path in (LOG, f".claude/{LOG}") if path in tree]


def _read(tree: Tree, path: str) -> list[Reflection | Unreadable]:
    try:
        found = parse_reflections(path, decode(tree.read_bytes(path, MAX_LOG_BYTES) or b""))
    except Unreadable as fault:
        return [fault]
    # A log may be empty, and the folder may hold notes. A dated file is meant as an entry.
    if not found and _DATE.match(posixpath.basename(path)):
        return [Unreadable(Place(path), "it has no fields, such as '- **Surprise**: ...'")]
    return found


def _blocks(text: str) -> list[Lines]:
    """The stretches between `---` lines, less comments. A fenced line is marked by a NUL."""
    lines = re.split(r"\r\n?|\n", text.replace("\0", ""))
    found = regions("\n".join(map(_as_meant, lines)), any_indent=True)
    # A fence that is never closed must not swallow the entries after it.
    if any(each.mark and not each.has_end for each in found):
        found = regions(re.sub("[`~]", "", "\n".join(map(_as_meant, lines))), any_indent=True)
    marks = {number: each.mark for each in found for number in each.lines}
    blocks: list[Lines] = [[]]
    for number, line in enumerate(lines, 1):
        if marks.get(number):
            blocks[-1].append((number, "\0" + line))
        elif _RULE.fullmatch(line):
            blocks.append([])
        elif number not in marks:
            blocks[-1].append((number, line))
    return blocks


def _as_meant(line: str) -> str:
    """A comment starts only with a line. `---` ends one, as some logs never close their header."""
    first = line.lstrip()[:4]
    rest = line.lstrip()[4:] if first == "<!--" else line
    return "-->" if _RULE.fullmatch(line) else first * (first == "<!--") + rest.replace("<!--", "x")


def _records(path: str, block: Lines) -> list[tuple[int, dict[str, str]]]:
    """A block's fields. A repeated Date starts another entry, as when a separator is lost."""
    first = next(((n, line) for n, line in block if line.strip()), None)
    if not first:
        return []
    bold = any(_BOLD_FIELD.match(line) for _, line in block)
    if not bold and re.match(r"[a-z_]+:", first[1]):
        return [(first[0], _front_matter(Place(path, first[0]), block))]
    pattern = _BOLD_FIELD if bold or _BOLD_FIELD.match(first[1].lstrip()) else _PLAIN_FIELD
    margin = next((_indent(line) for _, line in block if pattern.match(line.lstrip())), 0)
    records: list[tuple[int, dict[str, list[str]]]] = []
    value: list[str] = []
    for number, line in block:
        field = pattern.match(line.lstrip()) if _indent(line) <= margin + 1 else None
        name = " ".join(field[2].lower().split()) if field else ""
        # A bold lead-in inside a long value is no field.
        if field and (name in FIELDS or line.lstrip()[1:2].isspace()):
            if not records or (name == "date" and name in records[-1][1]):
                records.append((number, {}))
            value = records[-1][1].setdefault(name, [])
            value.append(field[3].strip())
        elif re.match(r"#{1,2} ", line):
            value = []
        else:
            value.append(line.removeprefix("\0").removeprefix(" " * (margin + 2)).rstrip())
    return [
        (number, {name: "\n".join(lines).strip() for name, lines in fields.items()})
        for number, fields in records
        if fields.keys() & FIELDS
    ]


def _indent(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())


def _front_matter(place: Place, block: Lines) -> dict[str, str]:
    text = "\n".join(line.removeprefix("\0") for _, line in block)
    try:
        data = YamlReader(place.file, text, typed=False).data
    except Unreadable as error:
        line = block[min(error.place.line, len(block)) - 1][0]
        cause = f"its front matter is not readable: {error.cause}"
        raise Unreadable(Place(place.file, line), cause) from None
    pairs = data.items() if isinstance(data, dict) else ()
    return {str(name).lower().replace("_", " "): _flat(value) for name, value in pairs}


def _flat(value: Any) -> str:
    """One level deep only: YAML aliases can make a small file very large."""
    if isinstance(value, dict):
        value = [f"{name}: {item}" for name, item in value.items() if isinstance(item, str)]
    if isinstance(value, list):
        return "\n".join(f"- {item}" for item in value if isinstance(item, str))
    return str(value).strip()


def _entry_or_fault(place: Place, fields: dict[str, str]) -> Reflection | Unreadable:
    written = fields.get("date", "")
    match = _DATE.search(written) or _DATE.match(posixpath.basename(place.file))
    try:
        date = datetime.date(*map(int, match.groups())) if match else None
    except ValueError:
        date = None
    if not date:
        cause = f"its Date '{written[:40]}' is not a date" if written else "it has no Date"
        return Unreadable(place, f"{cause}; write it as YYYY-MM-DD")
    if not any(fields.get(name) for name in ("task", "surprise", "proposal")):
        return Unreadable(place, "it has no Task, Surprise or Proposal")
    texts = {name: fields.get(name, "") for name in FIELDS if name not in ("date", "signal")}
    said = {name: "" if _NOTHING.fullmatch(text) else text for name, text in texts.items()}
    signals = tuple(word for word in dict.fromkeys(_signal_words(fields)) if word in SIGNALS[:-1])
    return Reflection(place, date, signals=signals, fields=fields, **said)


def _signal_words(fields: Mapping[str, str]) -> list[str]:
    """The words of the Signal field, less any remark in brackets or after a dash."""
    line = fields.get("signal", "").lower().partition("\n")[0]
    return re.findall("[a-z]+", re.sub(r"\([^()]*\)|\s[\u2014\u2013-]\s.*", " ", line))


def _signal_warning(entry: Reflection) -> Unreadable | None:
    words = _signal_words(entry.fields)
    if len(words) == 1 and words[0] in SIGNALS:
        return None
    written = entry.fields.get("signal", "")[:80]
    cause = f"its Signal '{written}' is not one of {', '.join(SIGNALS)}"
    read_as = " and ".join(entry.signals) or "none"
    return Unreadable(entry.place, f"{cause if written else 'it has no Signal'}; read as {read_as}")


def _identity(entry: Reflection) -> tuple[object, ...]:
    texts = (entry.task, entry.surprise, entry.proposal, entry.fields.get("source", ""))
    return (entry.date, *(" ".join(composed(text).split()) for text in texts))
