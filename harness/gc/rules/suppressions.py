"""`suppression-growth`: areas where silenced warnings and skipped tests outgrow the code."""

import datetime
import re
from collections import Counter
from collections.abc import Iterator

from harness.gc.files import FOREIGN, text_of
from harness.gc.model import GcFinding, NotRun, SweepContext
from harness.repo.tree import CommitTree, Tree

WINDOW_DAYS = 90
MIN_GROWTH = 5
MIN_RATIO = 1.5  # of the number, and of the number for each line of code

# Each pattern starts with a fixed text, to which a search can skip ahead.
_PYTHON = {
    "noqa": r"# ?noqa\b",
    "type: ignore": r"# ?(?:type|pyright|ty): ?ignore\b",
    "pylint: disable": r"# ?pylint: ?disable",
    "skipped test": r"\.(?:(?<=mark\.)(?:skip|xfail)|(?<=unittest\.)skip)\b",
}
_SCRIPT = {
    "eslint-disable": r"eslint-disable",
    "biome-ignore": r"biome-ignore",
    "ts-ignore": r"@ts-(?:ignore|nocheck)",
    "skipped test": r"\.skip(?:(?<=\bit\.skip)|(?<=\btest\.skip)|(?<=\bdescribe\.skip))\(",
}
_MARKS = {
    **dict.fromkeys(("py", "pyi"), _PYTHON),
    **dict.fromkeys(("js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "vue", "svelte"), _SCRIPT),
    "go": {"nolint": r"// ?nolint\b", "skipped test": r"\n\tt\.Skip(?:f|Now)?\("},
    "rs": {"allow": r"#!?\[allow\(", "skipped test": r"#\[ignore\b"},
    "rb": {"rubocop:disable": r"rubocop:(?:disable|todo)", "skipped test": r"xit(?<!\wxit) ['\"]"},
}
_CONTAINERS = ("src", "lib", "packages", "apps", "crates", "pkg", "internal", "services", "libs")
_GENERATED = re.compile(r"(?i)@generated|do not edit|auto-?generated")


def sweep(context: SweepContext) -> Iterator[GcFinding]:
    tree = context.tree
    now = {path: _marks(tree, path) for path in tree.files if _is_source(path)}
    if _total(now) < MIN_GROWTH or not (start := _window_start(context)):
        return
    time, commit = start
    old = CommitTree(tree.root, commit)
    changed = context.history.changed_since(commit)
    if changed is None:
        raise NotRun("this clone lacks the older files to compare with.", error=False)
    then = {
        path: _marks(old, path) if path in changed or path not in now else now[path]
        for path in old.files
        if _is_source(path)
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
            yield _finding(tree, area, after, before, since)


Marks = dict[str, Counter[str]]  # by file; the kind "" counts its lines


def _is_source(path: str) -> bool:
    return path.rpartition(".")[2] in _MARKS and not FOREIGN.search(path)


def _marks(tree: Tree, path: str) -> Counter[str]:
    text = text_of(tree, path)
    patterns = _MARKS[path.rpartition(".")[2]]
    found = Counter({kind: len(re.findall(pattern, text)) for kind, pattern in patterns.items()})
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


def _finding(tree: Tree, area: str, after: Marks, before: Marks, since: datetime.date) -> GcFinding:
    growth = sum(after.values(), Counter[str]()) - sum(before.values(), Counter[str]())
    kinds = ", ".join(f"{kind} +{number}" for kind, number in growth.most_common() if kind)
    path = max(after, key=lambda p: _total({p: after[p]}) - _total({p: before.get(p, Counter())}))
    text = text_of(tree, path)
    first = re.search("|".join(_MARKS[path.rpartition(".")[2]].values()), text)
    message = (
        f"Suppressions in {f'{area}/' if area else 'the top folder'} grew from {_total(before)} to "
        f"{_total(after)} since {since} ({kinds}), most of all in this file."
    )
    line = text.count("\n", 0, first.end() if first else 0) + 1
    return GcFinding(path, line, message, area, in_file=False)
