"""`.harness/digests/<date>.md`. It ends with what it has read, so one write does both."""

import datetime
import html
import json
import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from harness.errors import Place, Unreadable
from harness.formats.documents import as_strings
from harness.repo.tree import Tree

DIGESTS = ".harness/digests"
SECTIONS = {
    "learning": "Learnings",
    "todo": "TODOs",
    "idea": "Ideas to develop",
    "collaborator": "Collaborators",
    "link": "Links to earlier digests",
    "contradiction": "Contradictions with earlier digests",
}
_NAME = re.compile(rf"{re.escape(DIGESTS)}/(\d{{4}}-\d\d-\d\d)(?:-(\d{{1,6}}))?\.md")
_MARK = re.compile(r"^<!-- harness-digest (.*?)-->", re.M | re.S)


class Quoted(NamedTuple):
    """An item of an earlier digest."""

    place: Place
    text: str


class Item(NamedTuple):
    section: str
    quote: str  # the writer's own words
    source: Place
    basis: str = "stated"  # or inferred, or doubt
    comment: str = ""  # what is inferred or doubted, or a collaborator's name
    earlier: Quoted | None = None


class Digest(NamedTuple):
    path: str
    items: list[Item]
    read: list[str]  # the ids of its passages
    held: list[str]  # the ids of those that it left out as sensitive
    unquoted: list[str]  # files that were read, and gave no item
    no_model: str = ""  # why it is only extractive
    dropped: int = 0  # the model's items that failed the checks

    @property
    def title(self) -> str:
        return f"Digest of {self.path.rpartition('/')[2][:10]}"

    @property
    def contradicts(self) -> bool:
        """Without a model, a contradiction is only a guess from shared words."""
        return not self.no_model and any(item.section == "contradiction" for item in self.items)

    @property
    def mark(self) -> str:
        data: dict[str, object] = {"format": 1, "model": not self.no_model, "dropped": self.dropped}
        data |= {"read": self.read, "held": self.held}
        return f"<!-- harness-digest {json.dumps(data, separators=(',', ':'))}\n-->"


class Earlier(NamedTuple):
    path: str
    date: datetime.date
    items: list[Quoted]  # its learnings, TODOs and ideas
    read: list[str]
    held: list[str]
    model: bool
    dropped: int


def digest_paths(tree: Tree) -> list[str]:
    """Oldest first."""
    names = filter(None, map(_NAME.fullmatch, tree.under(DIGESTS)))
    return [name[0] for name in sorted(names, key=lambda name: (name[1], int(name[2] or 1)))]


def next_path(tree: Tree, date: str, taken: Container[str] = ()) -> str:
    path, number = f"{DIGESTS}/{date}.md", 1
    while path in tree or path in taken:
        number += 1
        path = f"{DIGESTS}/{date}-{number}.md"
    return path


def read_digest(tree: Tree, path: str) -> Earlier:
    """Without its mark, we could not tell which remarks it held, so that is a fault."""
    text = tree.read(path) or ""
    mark = _MARK.search(text)
    try:
        date = datetime.date.fromisoformat(path.rpartition("/")[2][:10])
    except ValueError:
        raise Unreadable(Place(path), "its name is not a date") from None
    try:
        data = json.loads(mark[1] if mark else "")
        if data["format"] != 1:
            raise Unreadable(Place(path), "this release reads only format 1. Upgrade harness")
        read, held = as_strings(data["read"]), as_strings(data["held"])
        facts = read, held, bool(data["model"]), int(data["dropped"])
    except (ValueError, LookupError, TypeError, RecursionError, OverflowError):
        place = Place(path, text.count("\n", 0, mark.start() if mark else -1) + 1)
        cause = "its 'harness-digest' comment is missing or damaged. Restore it, or delete the file"
        raise Unreadable(place, cause) from None
    return Earlier(path, date, list(_items(path, text)), *facts)


def _items(path: str, text: str) -> Iterator[Quoted]:
    """A person may have reworded one, or added their own."""
    section = ""
    number, seen = 1, 0
    for found in re.finditer(r"(?m)^(?:## |- ).*(?:\n +[^\s-].*)*", text):
        number, seen = number + text.count("\n", seen, found.start()), found.start()
        line = re.sub(r"\s*\n +", " ", found[0])
        if line.startswith("## "):
            section = line[3:].strip()
        elif line.startswith("- ") and section in list(SECTIONS.values())[:3]:
            quote = re.search("\u201c(.*)\u201d", line)
            words = re.sub(r"(`[^`]+`)|\\(.)|\u200b", r"\1\2", quote[1] if quote else line[2:])
            yield Quoted(Place(path, number), html.unescape(words).strip())
