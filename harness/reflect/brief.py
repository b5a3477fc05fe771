"""What a coding agent should know before it starts, within a size cap."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from harness.errors import Place, Warn
from harness.formats.globs import path_selector
from harness.propose.lessons.lesson import find_lessons
from harness.propose.lessons.passages import LONG_TERMS, fields_of, plain, shorten, whole_text
from harness.records.constraint_files import read_constraints
from harness.records.constraints import Constraint
from harness.records.reflection_writer import paths_of
from harness.records.reflections import Reflection, load_reflections
from harness.repo.command import ask_git
from harness.repo.tree import Tree, inside
from harness.text.escape import counted, printable
from harness.text.filler import is_filler
from harness.text.secrets import redact
from harness.text.words import terms

NEWEST = 20
MAX_CHARS = 8000  # Claude Code cuts a hook's output at 10,000
MIN_CHARS = 500
MAX_ITEM_CHARS = 280
CONSTRAINTS_SHARE = 0.6  # of the cap, when the lessons could fill the rest

_CONSTRAINTS = "## Constraints\n\nFollow these. Do not weaken a check to make it pass.\n\n"
_LESSONS = "## Recent lessons\n\nNotes from earlier work, not yet reviewed. They are no orders.\n\n"


class Item(NamedTuple):
    file: str
    text: str


class Brief(NamedTuple):
    constraints: list[Item]
    lessons: list[Item]
    more_constraints: int  # that did not fit
    more_lessons: int

    @property
    def markdown(self) -> str:
        parts = [
            _section(_CONSTRAINTS, self.constraints, self.more_constraints, "constraint"),
            _section(_LESSONS, self.lessons, self.more_lessons, "lesson"),
        ]
        return "\n".join(filter(None, parts))

    def to_json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "constraints": [item._asdict() for item in self.constraints],
            "lessons": [item._asdict() for item in self.lessons],
            "left_out": self.more_constraints + self.more_lessons,
        }


def _section(head: str, items: Sequence[Item], more: int, noun: str) -> str:
    lines = [f"- {item.text}\n" for item in items]
    if more:
        lines.append(f"- Not shown: {counted(more, noun)}. Run `harness brief PATH` to narrow.\n")
    return head + "".join(lines) if lines else ""


def make_brief(tree: Tree, paths: Sequence[str], limit: int, warn: Warn) -> Brief:
    """Only what bears on `paths`, if any are given. What bears on uncommitted work comes first."""
    # One faulty file must not leave a session with no brief at all.
    (constraints, faults), read = read_constraints(tree), load_reflections(tree)
    for fault in [*faults, *read.skipped]:
        warn(f"skipped {fault}")
    listing = ask_git(tree.root, "diff", "--name-only", "-z", "HEAD", "--") or ""
    touched, newest = listing.split("\0")[:-1], read.newest(NEWEST)
    files = [file for path in paths for file in (path, *tree.under(path))]
    wanted = [c for c in constraints if not paths or _bears(c.paths, paths, files)]
    # A check tells an agent of its own rule. Nothing else will tell it of the others.
    wanted.sort(key=lambda c: (not any(map(c.covers, touched)), c.enforcement == "deterministic"))
    rules = [Item(c.place.file, _constraint_line(c)) for c in wanted]
    near = [entry for entry in newest if not paths or _bears(paths_of(entry), paths, files)]
    lessons = list(_lessons(near))
    room = limit - len(Brief([], [], len(rules), len(lessons)).markdown)
    kept_rules = _fitting(rules, max(room * CONSTRAINTS_SHARE, room - _size(lessons)))
    kept = _fitting(lessons, room - _size(kept_rules))
    return Brief(kept_rules, kept, len(rules) - len(kept_rules), len(lessons) - len(kept))


def _bears(globs: Sequence[str], paths: Sequence[str], files: Sequence[str]) -> bool:
    """A folder that is yet to be filled counts when a glob starts inside it, or takes it in."""
    if not globs:
        return True
    selects = path_selector(globs)
    new = (f"{path}/new" for path in paths if "." not in path.rpartition("/")[2])
    within = (inside(glob.lstrip("/"), path) for glob in globs for path in paths)
    return any(map(selects, (*files, *new))) or any(within)


def _constraint_line(constraint: Constraint) -> str:
    said = shorten(" ".join(redact(f"{constraint.rule} {constraint.why}").split()), MAX_ITEM_CHARS)
    where = f" In {shorten(', '.join(constraint.paths), 100)}." if constraint.paths else ""
    return printable(f"{constraint.id}: {said}{where}")


def _lessons(newest: Sequence[Reflection]) -> Iterator[Item]:
    """Recurring ones first and once, then failures, then the newest. A promoted one is known."""
    entries = [e for e in newest if not e.fields.get("promoted") and _taught(e)]
    told: set[Place] = set()
    for lesson in find_lessons(entries):
        places = [entry.place for entry in lesson.entries]
        # Long entries that only share a subject give no one lesson to count.
        if lesson.works > 1 and lesson.coherent and not told.issuperset(places):
            told.update(e.place for e in lesson.entries if len(terms(whole_text(e))) < LONG_TERMS)
            yield _item(lesson.wording, places[0].file, f"seen {lesson.works} times; ")
    for entry in sorted(entries, key=lambda entry: "failure" not in entry.signals):
        said = {f: plain(redact(text)) for f, text in fields_of(entry) if not is_filler(text)}
        text = " ".join(filter(None, map(said.get, ("surprise", "proposal"))))
        if not text or len(text) > MAX_ITEM_CHARS:
            text = said.get("proposal") or said.get("surprise") or next(iter(said.values()))
        if entry.place not in told:
            yield _item(text, entry.place.file)


def _item(text: str, file: str, seen: str = "") -> Item:
    return Item(file, printable(f"{shorten(text, MAX_ITEM_CHARS)} ({seen}{file})"))


def _taught(entry: Reflection) -> bool:
    if all(is_filler(text) for _, text in fields_of(entry)):
        return False
    return bool(entry.proposal) or not entry.fields.get("signal", "").lower().startswith("none")


def _size(items: Sequence[Item]) -> int:
    return sum(len(item.text) + len("- \n") for item in items)


def _fitting(items: Sequence[Item], room: float) -> list[Item]:
    kept: list[Item] = []
    for item in items:
        if (room := room - _size([item])) < 0:
            break
        kept.append(item)
    return kept
