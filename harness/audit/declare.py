"""The constraint that says what a found check enforces today, and no more."""

import posixpath
import re
from collections.abc import Iterator
from itertools import filterfalse, product, takewhile

from harness.audit.assessment import Assessor
from harness.audit.inventory import is_main_source
from harness.audit.model import FoundCheck
from harness.audit.run import assessor_for
from harness.audit.verdicts import verdict_of
from harness.errors import Place
from harness.records.constraint_writer import constraint_path
from harness.records.constraints import Constraint
from harness.repo.tree import Tree, ancestors, per_tree
from harness.text.regex import lazy
from harness.tools.spec import Spec
from harness.tools.spec_registry import Specs, specs

FEW_PATTERNS = 8
MAX_PATTERNS = 40
# To keep the list short, one exclusion may also take out this share of the guarded files.
_SHARES_GIVEN_UP = (0, 0.01, 0.05)
_RULES = {
    "format": "Files are formatted as {} writes them.",
    "types": "The code passes type checking with {}.",
    "test": "The tests that {} runs pass.",
}
_CHECKING = lazy(r"--(check|verify|validate|strict)[\w-]*")
_SOURCE = lazy(r"(^|/)(src|lib)/")
_SERIES = lazy(r".*/\w+-(?=[^/]+$)")  # packages/template-
_LONG_ENDING = lazy(r"(_test|_spec|\.[a-z]+)\.\w+$")  # _test.go, .d.ts


def constraint_for(tree: Tree, found: FoundCheck) -> Constraint | None:
    """Deterministic for a check that can fail a pull request, and unverified for any other.

    It has `paths` only where it would drift without. None when no constraint would be enforced.
    """
    tool = _without_options(found.tool)
    known = specs(tree)
    name = tool if tool in known else _script_id(tool, known)
    rule = _rule(known[tool]) if tool in known else f"`{tool}` passes."
    place = Place(constraint_path(name))
    plain = Constraint(name, rule, "deterministic", place, tool=tool)
    if found.status != "enforced":
        return plain._replace(enforcement="unverified")
    if is_enforced(tree, plain):
        return plain
    narrowed = (plain._replace(paths=paths) for paths in _narrowings(tree, plain))
    return next((each for each in narrowed if is_enforced(tree, each)), None)


def is_enforced(tree: Tree, constraint: Constraint) -> bool:
    assessor = _assessor(tree)
    return verdict_of(constraint, assessor.assess(constraint), assessor.trace).status == "enforced"


@per_tree
def _assessor(tree: Tree) -> Assessor:
    return Assessor(assessor_for(tree).trace, seeks_hidden=False)


def _without_options(command: str) -> str:
    """CI may change a script's options freely, but not its verb or a flag that makes it check."""
    first, *words = command.split()
    verbs = list(takewhile(lambda word: not word.startswith("-"), words))
    return " ".join([first, *verbs, *filter(_CHECKING.fullmatch, words)])


def _rule(spec: Spec) -> str:
    spoken = re.sub(r"^(ruff|go|cargo)-", r"\1 ", spec.id)
    return spec.rule or _RULES.get(spec.role, "The code passes {}.").format(spoken)


def _script_id(command: str, known: Specs) -> str:
    path, *words = command.split()
    stem = posixpath.splitext(posixpath.basename(path))[0]
    name = "-".join(re.findall(r"[a-z0-9]+", " ".join([stem, *words]).lower()))[:60].strip("-")
    return name if name and name not in known else f"{name}-script".lstrip("-")


def _narrowings(tree: Tree, plain: Constraint) -> list[tuple[str, ...]]:
    """Lists of paths that hold only guarded files, the best first."""
    assess = _assessor(tree).assess
    # Only a file that the tool reads counts for a list, but any leaking file counts against it.
    read = assess(plain).cells
    if all(cell.seen for cell in read.values()):
        return []
    every = assess(plain._replace(paths=("**",))).cells
    bad = {spot.path for spot, cell in every.items() if spot.path and cell.seen}
    if not (good := {spot.path for spot in read if spot.path} - bad):
        return []
    groups: dict[str, set[str]] = {}
    for path in sorted(good | bad):
        for pattern in _patterns(path):
            groups.setdefault(pattern, set()).add(path)
    plans = []
    for wide, share in product(_wide_starts(groups, good, bad), _SHARES_GIVEN_UP):
        unwanted = bad & set().union(*(groups[pattern] for pattern in wide))
        left_out = _cover(groups, unwanted, good, int(share * len(good)))
        plans.append([*wide, *(f"!{pattern}" for pattern in left_out)])
    # Last, so that it loses ties: it takes in no new folder.
    named = _cover(groups, good, bad)
    complete = good <= set().union(*(groups[pattern] for pattern in named))
    plans.append(named if complete else [each for each in named if "*" in each] or named)

    def cost(paths: tuple[str, ...]) -> tuple[int, ...]:
        """Rather a long list than one that gives up a package's source, or much else."""
        lost = list(filterfalse(plain._replace(paths=paths).covers, good))
        much = len(lost) > max(_SHARES_GIVEN_UP) * len(good)
        source = sum(is_main_source(path) for path in lost if _SOURCE.search(path))
        return source, much, len(paths) > FEW_PATTERNS, len(lost), len(paths)

    short = dict.fromkeys(tuple(plan) for plan in plans if 0 < len(plan) <= MAX_PATTERNS)
    return sorted(short, key=cost)


def _wide_starts(groups: dict[str, set[str]], good: set[str], bad: set[str]) -> list[list[str]]:
    """What exclusions can follow: every file, the top folders, or the tightest single pattern."""
    tops = sorted({_literal(path.partition("/")[0]) + "/**" for path in good if "/" in path})
    outer = _cover(groups, {path for path in good if "/" not in path}, bad)
    most = (pattern for pattern, files in groups.items() if len(files & good) >= 0.9 * len(good))
    return [["**"], tops + outer, [min(most, key=lambda pattern: len(groups[pattern] & bad))]]


def _patterns(path: str) -> Iterator[str]:
    """Each pattern that could stand for this file. Those least likely to go stale come first."""
    name = posixpath.basename(path)
    kinds = [f"*{_literal(ending)}" for ending in posixpath.splitext(name)[1:] if ending]
    kinds += [f"*{match[0]}" for match in [_LONG_ENDING.search(name)] if match]
    kinds += ["test_*.py"] * (name.startswith("test_") and name.endswith(".py"))
    folders = [_literal(folder) for folder in reversed(ancestors(path)[1:-1])]
    yield "**"
    yield from (f"{folder}/**" for folder in folders)
    yield from kinds
    yield from (f"{folder}/**/{kind}" for folder in folders for kind in kinds)
    yield from (f"{''.join(folders[-1:])}/{kind}" for kind in kinds)
    yield from (f"{match[0]}*/**" for folder in folders if (match := _SERIES.match(folder)))
    yield from (f"**/{_literal(folder)}/**" for folder in path.split("/")[1:-1])
    yield _literal(path) if folders else f"/{_literal(path)}"


def _literal(path: str) -> str:
    return re.sub(r"^[!#\s]|[{},]|\s$", "?", re.sub(r"([*?\[\\])", r"\\\1", path))


def _cover(
    groups: dict[str, set[str]], wanted: set[str], barred: set[str], slack: int = 0
) -> list[str]:
    """Patterns with at most `slack` barred files, each adding as many wanted ones as any could."""
    costs = {pattern: len(files & barred) for pattern, files in groups.items()}
    usable = [p for p, cost in costs.items() if cost <= slack and not groups[p].isdisjoint(wanted)]
    chosen: list[str] = []
    while usable and len(chosen) < MAX_PATTERNS:
        merits = {pattern: (len(groups[pattern] & wanted), -costs[pattern]) for pattern in usable}
        chosen.append(max(merits, key=merits.__getitem__))
        wanted = wanted - groups[chosen[-1]]
        usable = [pattern for pattern in usable if not groups[pattern].isdisjoint(wanted)]
    return sorted(chosen)
