"""Cut reflections and notes into passages, each with a place and an id of its content."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from harness.errors import HarnessError, Place, Unreadable
from harness.formats.markdown import Line, read_lines, regions
from harness.improve.digest.former_reading import former_lines, former_text
from harness.improve.selfmodel.wording import one_line
from harness.improve.workspace import LearningWorkspace
from harness.records.reflections import FOLDER, load_reflections
from harness.records.reviews import short_id
from harness.repo.tree import MAX_FILE_BYTES, decode, join
from harness.text.ids import composed

MAX_PASSAGE = 4000
_PARAGRAPH = 7  # deeper than any heading
_SUFFIXES = (".md", ".markdown", ".txt")
_FIELDS = ("surprise", "proposal", "improvement", "constraint")
_BULLET = re.compile(r"\s*(?:[-*+\u2022]|\d{1,3}[.)])\s+")
_NOTHING = re.compile(r"\W*(none|n/a|nothing)\s*($|[^\w\s])", re.I)
_FRONT_MATTER = re.compile(r"\A---\n(?=\w+:).*?\n---$", re.S | re.M)
_LABEL = re.compile(r"\W*(todo|fixme|til|idea)\b", re.I)


class Passage(NamedTuple):
    id: str
    place: Place
    text: str
    context: str = ""  # the headings and list items that it stands under
    field: str = ""  # of a reflection; empty for a note
    parents: tuple[int, ...] = ()  # the lines of all that it stands under
    former: tuple[str, ...] = ()  # the ids that release 0.1 gave to the text at this place

    @property
    def surroundings(self) -> str:
        """All else that a digest or a prompt may show of it."""
        name = re.sub(r"[-_/.]", " ", self.place.file)
        return f"{name}. {self.context}"


def reflection_passages(workspace: LearningWorkspace) -> list[Passage]:
    """Newest first."""
    reflections = load_reflections(workspace.tree)
    for fault in reflections.skipped:
        workspace.warn(f"{fault}; skipped")
    found = []
    for entry in reversed(reflections.entries):
        if _permitted(workspace, entry.place.file):
            for field in _FIELDS:
                text, day = one_line(getattr(entry, field)), str(entry.date)
                former = _former_ids(day, getattr(entry, field))
                found += [
                    Passage(short_id(day, composed(part)), entry.place, part, "", field, (), former)
                    for part in _parts(text)
                    if not _NOTHING.match(text)
                ]
    return found


def note_passages(workspace: LearningWorkspace, folder: Path | None) -> list[Passage]:
    """Without `folder`, those of the `notes` setting that git does not ignore."""
    found = []
    for path, file in _given_notes(workspace, folder) if folder else _usual_notes(workspace):
        try:
            if path.lower().endswith(_SUFFIXES) and _permitted(workspace, path):
                text = _read(path, file) if file else workspace.tree.read(path) or ""
                if "\0" in text:
                    raise Unreadable(Place(path), "it is not text")
                found += cut_note(path, text)
        except Unreadable as fault:
            workspace.warn(f"{fault}; skipped")
    return found


def _permitted(workspace: LearningWorkspace, path: str) -> bool:
    if why := workspace.refusal("read", path):
        workspace.warn(f"{why}; skipped")
    return not why


def _usual_notes(workspace: LearningWorkspace) -> list[tuple[str, Path | None]]:
    setting = workspace.settings.notes
    folder = join("", setting)
    if folder and workspace.tree.is_dir(folder):
        return [(path, None) for path in reversed(workspace.tree.under(folder))]
    if folder and (workspace.root / folder).is_dir() and any((workspace.root / folder).iterdir()):
        workspace.warn(f"git ignores {folder}/, so it was not read. To read it: --notes {folder}")
    elif folder != "notes":
        workspace.warn(f"the notes setting '{setting}' is no folder of this repository")
    return []


def _given_notes(workspace: LearningWorkspace, folder: Path) -> Iterator[tuple[str, Path | None]]:
    """A folder outside the repository is cited by its own name, never by its whole path."""
    if not folder.is_dir():
        raise HarnessError(f"{folder}: no such folder of notes.")
    top, root = folder.resolve(), workspace.root.resolve()
    base = root if top.is_relative_to(root) else top.parent
    for file in sorted(top.rglob("*"), reverse=True):
        path = file.relative_to(base).as_posix()
        hidden = any(part.startswith(".") for part in file.relative_to(top).parts)
        linked = base == root and path in workspace.tree and workspace.tree.link_target(path)
        is_reflection = base == root and path.startswith(f"{FOLDER}/")
        if (linked or file.is_symlink()) and not hidden:
            workspace.warn(f"{path}: it is a link; skipped")
        elif file.is_file() and not hidden and not is_reflection:
            yield os.fsencode(path).decode(errors="replace"), file


def _read(path: str, file: Path) -> str:
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise Unreadable(Place(path), f"it is over the limit of {MAX_FILE_BYTES:,} bytes")
        return decode(file.read_bytes())
    except OSError as error:
        raise Unreadable(Place(path), f"it cannot be read: {error.strerror}") from None


def cut_note(path: str, text: str) -> list[Passage]:
    """Paragraphs, list items and table rows. The id survives a move to another line or folder."""
    file, text = path.rpartition("/")[2], re.sub(r"\r\n?", "\n", text)
    before = {number: old for old in _cut(former_lines(text)) for number in old.lines}
    found = []
    for block, above in _blocks(text):
        context = one_line(" / ".join(each.text[:200] for each in above))[-600:]
        parents = tuple(each.line for each in above)
        olds = {old.line: old for old in map(before.get, block.lines) if old}
        former = _former_ids(file, *(old.text for old in olds.values()))
        for part in _parts(one_line(block.text)):
            name = short_id(composed(file), composed(part))
            found.append(Passage(name, Place(path, block.line), part, context, "", parents, former))
    return found


def _former_ids(origin: str, *texts: str) -> tuple[str, ...]:
    return tuple(short_id(origin, part) for text in texts for part in _parts(former_text(text)))


class _Block(NamedTuple):
    line: int
    depth: int  # headings by level, then paragraphs, then list items by indent
    lines: dict[int, str]

    @property
    def text(self) -> str:
        return " ".join(self.lines.values())


def _blocks(text: str) -> Iterator[tuple[_Block, list[_Block]]]:
    """Each block but the headings, with those that it stands under."""
    above: list[_Block] = []
    for block in _cut(_lines(text)):
        above = [each for each in above if each.depth < block.depth]
        if block.depth >= _PARAGRAPH:
            yield block, above
        if block.depth != _PARAGRAPH or block.text.rstrip("*_ ").endswith(":"):
            above = [*above, block]


def _lines(text: str) -> list[Line]:
    """Front matter and code say nothing. A quotation is read like any other text."""
    text = re.sub(r"(?m)^[ \t]*(> ?)+", "", text)
    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    for start, end in (r[:2] for r in regions(text) if r.mark and not r.has_end):
        # A fence that is never closed must not swallow the rest of the note.
        text = text[:start] + re.sub("```|~~~", "   ", text[start:end]) + text[end:]
    return read_lines(text)


def _cut(lines: Iterable[Line]) -> list[_Block]:
    blocks: list[_Block] = []
    continues = False
    for number, line, _, fence, heading, _ in lines:
        line = line.expandtabs(4)
        bullet = _BULLET.match(line)
        if not re.search(r"\w", line) or fence:
            continues = False
        elif heading:
            blocks.append(_Block(number, heading.level, {number: heading.title}))
            continues = False
        elif bullet:
            indent = len(line) - len(line.lstrip())
            blocks.append(_Block(number, _PARAGRAPH + 1 + indent, {number: line[bullet.end() :]}))
            continues = True
        elif continues and not _LABEL.match(line) and not line.startswith("|"):
            blocks[-1].lines[number] = line
        else:
            blocks.append(_Block(number, _PARAGRAPH, {number: line}))
            continues = True
    return blocks


def _parts(text: str) -> list[str]:
    pieces = re.findall(rf".{{1,{MAX_PASSAGE}}}(?:\s|\Z)|.{{{MAX_PASSAGE}}}", text)
    return [piece.strip() for piece in pieces if piece.strip()]
