"""Evidence from the history alone: a commit swept a call out of the code, and it came back."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from harness.errors import Place
from harness.propose.examples.edits import Edit, edit_of, example_of, without_secrets
from harness.propose.examples.grammars import known_language
from harness.propose.examples.shapes import Shape, segments
from harness.records.reflections import Reflection
from harness.repo.command import ask_git
from harness.repo.merged import MergedChange, changes_made, head_of
from harness.repo.tree import Tree

MAX_COMMITS = 5000  # whose titles are read
MAX_READ = 300  # whose changes are
MAX_FILES = 200
MAX_HUNK_LINES = 12
MIN_USES = 3

# A title must say that the removal was the point.
_ON_PURPOSE = re.compile(
    r"\b(replac|instead of|in favou?r of|rather than|stop using|avoid|migrat|switch|prefer|bans?\b"
    r"|(do not|don't|no longer|never) use|get rid of|(remove|drop)\b.*\b(uses?|usages?|calls?)\b"
    r"|use\b.*(`|\w\.\w|\w\(\)|::))",
    re.I,
)
_CALL = re.compile(r"(?<![\w$.:])((?:[A-Za-z_$][\w$]*(?:\.|::))*[A-Za-z_$][\w$]*!?)\(")


class Sweep(NamedTuple):
    shape: Shape
    edits: tuple[Edit, ...]  # each one's `entry` stands for its commit; the newest first


def find_sweeps(tree: Tree) -> list[Sweep]:
    """Calls that commits took out on purpose, in several places."""
    titles = dict(_titles(tree))
    found: dict[tuple[str, Shape], list[Edit]] = defaultdict(list)
    for change in changes_made(tree, list(titles)[:MAX_READ]):
        for shape, edit in _removals(change, *titles[change.commit]):
            found[edit.family, shape].append(edit)
    return [
        Sweep(shape, tuple(edits))
        for (_, shape), edits in found.items()
        if len(edits) >= MIN_USES
        and len({edit.example.path for edit in edits}) > 1
        and not _is_one_use(shape, edits)
    ]


def _is_one_use(shape: Shape, edits: Sequence[Edit]) -> bool:
    """Where each call had the same constant, as in `Replace(..., -1)`, other calls may be right."""
    call = rf"{re.escape(shape.subject)}\(.*?[(,] ?(-?\d+|(?i:true|false|nil|none|null))\)"
    ends = {found and found[1] for edit in edits for found in [re.search(call, edit.example.bad)]}
    return len(ends) == 1 and None not in ends


def _titles(tree: Tree) -> Iterator[tuple[str, tuple[str, datetime.date]]]:
    options = ("--first-parent", "--no-show-signature", f"-n{MAX_COMMITS}", "-z")
    log = ask_git(tree.root, "log", *options, "--format=%H %cs%n%s%n%b", head_of(tree), "--")
    for record in filter(None, (log or "").split("\0")):
        header, title, body, *_ = [*record.split("\n"), "", ""]
        title = body if title.startswith("Merge pull request") else title
        if _ON_PURPOSE.search(title) and not re.match(r"revert", title, re.I):
            commit, day = header.split()
            yield commit, (title, datetime.date.fromisoformat(day))


def _removals(change: MergedChange, title: str, day: datetime.date) -> Iterator[tuple[Shape, Edit]]:
    files = list(filter(known_language, change.files))
    words = set(re.findall(r"[\w$]+", title))
    for path in files if len(files) <= MAX_FILES else ():
        before, after = change.texts(path)
        if not any(f"{word}(" in before or f"{word}!(" in before for word in words):
            continue
        gone = set(_CALL.findall(before)) - set(_CALL.findall(after))
        names = [n for n in sorted(gone) if segments(n)[-1] in words and _is_shared(n, before)]
        for line, bad, good in hunks(before, after) if names and after else ():
            for name in (name for name in names if f"{name}(" in bad):
                fields = {"source": f"commit/{change.commit}"}
                entry = Reflection(Place(path, line), day, "", title, "", title, "", (), "", fields)
                edit = edit_of(without_secrets(example_of(bad, good, path, entry)))
                shape = Shape(
                    "name" if len(segments(name)) > 1 and name[-1] != "!" else "call", name
                )
                if edit and shape in edit.mistakes:
                    yield shape, edit


def _is_shared(name: str, text: str) -> bool:
    """A method of a local variable means something else in the next file."""
    root, *rest = map(re.escape, segments(name))
    imported = (
        rf'(?m)^\s*(import|from|use)\b.*\b{root}\b|^\s*"([^"]*/)?{root}"$|\b{root} = require\('
    )
    return (
        not rest
        or root[0].isupper()
        or root in ("console", "std")
        or bool(re.search(imported, text))
    )


def hunks(before: str, after: str) -> Iterator[tuple[int, str, str]]:
    old, new = before.split("\n"), after.split("\n")
    for kind, i, j, k, m in SequenceMatcher(None, old, new).get_opcodes():
        if kind != "equal" and 0 < j - i <= MAX_HUNK_LINES and m - k <= MAX_HUNK_LINES:
            yield k + 1, "\n".join(old[i:j]), "\n".join(new[k:m])


def commit_of(edit: Edit) -> str:
    assert edit.example.entry
    return edit.example.entry.fields["source"].removeprefix("commit/")
