"""`suppression-growth`: areas where silenced warnings and skipped tests outgrow the code."""

import datetime
import re
from collections import Counter
from collections.abc import Callable, Iterator

from harness.gc.files import FOREIGN, text_of
from harness.gc.model import GcFinding, NotRun, SweepContext
from harness.repo.tree import CommitTree, Tree
from harness.tools.spec_registry import specs

WINDOW_DAYS = 90
MIN_GROWTH = 5
MIN_RATIO = 1.5  # of the number, and of the number for each line of code

_LIKE_SCRIPTS = re.compile(r"\.(vue|svelte)$")
_CONTAINERS = ("src", "lib", "packages", "apps", "crates", "pkg", "internal", "services", "libs")
_GENERATED = re.compile(r"(?i)@generated|do not edit|auto-?generated")


def sweep(context: SweepContext) -> Iterator[GcFinding]:
    tree = context.tree
    patterns = _patterns(tree)
    now = {path: _marks(tree, path, found) for path in tree.files if (found := patterns(path))}
    if _total(now) < MIN_GROWTH or not (start := _window_start(context)):
        return
    time, commit = start
    old = CommitTree(tree.root, commit)
    changed = context.history.changed_since(commit)
    if changed is None:
        raise NotRun("this clone lacks the older files to compare with.", error=False)
    then = {
        path: _marks(old, path, found) if path in changed or path not in now else now[path]
        for path in old.files
        if (found := patterns(path))
    }
    # Code that only moved brings its suppressions along.
    if _total(now) - _total(then) < MIN_GROWTH:
        return
    since = datetime.datetime.fromtimestamp(time, datetime.UTC).date()
    for area in sorted({_area(path) for path in now} & {_area(path) for path in then}):
        after, before = (
            {p: m for p, m in side.items() if _area(p) == area} for side in (now, then)
        )
        if _outgrew(after, before):
            yield _finding(tree, patterns, area, after, before, since)


Marks = dict[str, Counter[str]]  # by file; the kind "" counts its lines
Patterns = Callable[[str], list[tuple[str, str]]]  # for a file, each kind of mark with its pattern


def _patterns(tree: Tree) -> Patterns:
    marking = [(s.handles, s.also, s.suppressions) for s in specs(tree).every() if s.suppressions]

    def patterns(path: str) -> list[tuple[str, str]]:
        if FOREIGN.search(path) or path.endswith((".json", ".jsonc")):  # data is no code
            return []
        path = _LIKE_SCRIPTS.sub(".js", path)
        tables = (marks for handles, also, marks in marking if handles(path) or path.endswith(also))
        return list(dict.fromkeys(mark for marks in tables for mark in marks.items()))

    return patterns


def _marks(tree: Tree, path: str, patterns: list[tuple[str, str]]) -> Counter[str]:
    text = text_of(tree, path)
    found = Counter(kind for kind, pattern in patterns for _ in re.finditer(pattern, text))
    if found.total() and _GENERATED.search(text, 0, 500):
        return Counter()
    found[""] = text.count("\n")
    return found


def _total(marks: Marks) -> int:
    return sum(counts.total() - counts[""] for counts in marks.values())


def _window_start(context: SweepContext) -> tuple[int, str] | None:
    """It is counted back from the last commit, so that a sweep of that commit never changes."""
    if not (timeline := context.history.timeline()):
        return None
    cut = timeline[0][0] - WINDOW_DAYS * 86_400
    start = next((entry for entry in timeline if entry[0] <= cut), None)
    if not start and context.history.shallow:
        raise NotRun(f"this shallow clone has under {WINDOW_DAYS} days of history.", error=False)
    return start or timeline[-1]


def _area(path: str) -> str:
    folders = path.split("/")[:-1]
    return "/".join(folders[: 2 if folders and folders[0] in _CONTAINERS else 1])


def _outgrew(after: Marks, before: Marks) -> bool:
    new, old = _total(after), _total(before)
    new_lines, old_lines = (sum(m[""] for m in side.values()) for side in (after, before))
    denser = new * old_lines >= MIN_RATIO * old * new_lines
    return new - old >= MIN_GROWTH and new >= MIN_RATIO * old and denser


def _finding(
    tree: Tree, patterns: Patterns, area: str, after: Marks, before: Marks, since: datetime.date
) -> GcFinding:
    growth = sum(after.values(), Counter[str]()) - sum(before.values(), Counter[str]())
    kinds = ", ".join(f"{kind} +{number}" for kind, number in growth.most_common() if kind)
    path = max(after, key=lambda p: _total({p: after[p]}) - _total({p: before.get(p, Counter())}))
    text = text_of(tree, path)
    ends = (found.end() for _, pattern in patterns(path) if (found := re.search(pattern, text)))
    message = (
        f"Suppressions in {f'{area}/' if area else 'the top folder'} grew from {_total(before)} to "
        f"{_total(after)} since {since} ({kinds}), most of all in this file."
    )
    line = text.count("\n", 0, min(ends, default=0)) + 1
    return GcFinding(path, line, message, area, in_file=False)
