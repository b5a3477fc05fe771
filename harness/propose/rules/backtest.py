"""Count a rule on today's tree, and settle the violations that it finds there."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from harness.check.model import Finding
from harness.check.trial import Trial
from harness.formats.globs import literal_glob
from harness.formats.markdown import split_lines
from harness.formats.syntax import language_of, tokens
from harness.propose.changes import exact_text
from harness.propose.lessons.evidence import OLD_VIOLATION
from harness.propose.proposal import Backtest, Changes, NotProposed
from harness.records.constraints import Constraint
from harness.repo.overlay import encoded
from harness.repo.tree import Tree, ancestors, decode, inside
from harness.repo.write import line_end

MAX_SUPPRESSED = 20
MAX_LEFT_OUT = 8
_COMMENTS = {
    "#": ".py .pyi .rb .sh .bash .toml .ex .exs",
    "//": ".js .jsx .mjs .cjs .ts .tsx .mts .cts .go .rs .java .kt .c .h .cc .cpp .cs .swift "
    ".scala .php",
    "--": ".sql .lua .hs",
}


class Tested(NamedTuple):
    constraint: Constraint  # with fewer paths, if it had to be narrowed
    changes: Changes  # to config and code; not to the constraint's own file
    backtest: Backtest


def settle_check(tree: Tree, constraint: Constraint, trial: Trial, label: str) -> Tested:
    """For a built-in check that has passed its examples."""
    by_file: dict[str, list[Finding]] = defaultdict(list)
    for finding in trial.today.findings:
        by_file[finding.file].append(finding)
    found = Counter({path: len(each) for path, each in by_file.items()})
    waiver = f"harness: allow {constraint.id} -- {OLD_VIOLATION}"
    waived = {
        path: with_comments(tree, path, dict.fromkeys((f.line for f in each), waiver))
        for path, each in by_file.items()
    }
    endings = tuple({posixpath.splitext(path)[1] for path in found})
    covered = [path for path in tree.files if constraint.covers(path) and path.endswith(endings)]
    left_out = to_leave_out(found, covered, [path for path in waived if waived[path] is None])
    changes = {path: text for path, text in waived.items() if not in_any(path, left_out)}
    return tested(tree, constraint, changes, label, found, left_out)


def tested(
    tree: Tree,
    constraint: Constraint,
    changes: Changes,
    label: str,
    found: Counter[str],
    left_out: Sequence[str],
) -> Tested:
    globs = tuple(area_glob(tree, area) for area in left_out)
    marked = sum(n for path, n in found.items() if not in_any(path, left_out))
    counts = (len(constraint.bad), len(constraint.good), found.total(), marked)
    return Tested(without(constraint, globs), changes, Backtest(label, *counts, globs))


def without(constraint: Constraint, globs: Sequence[str]) -> Constraint:
    if not globs:
        return constraint
    kept = constraint.paths or ("**",)
    return constraint._replace(paths=(*kept, *(f"!{'/' * ('/' not in g)}{g}" for g in globs)))


def in_any(path: str, areas: Sequence[str]) -> bool:
    return any(inside(path, area) for area in areas)


def area_glob(tree: Tree, area: str) -> str:
    return literal_glob(area) + "/**" * tree.is_dir(area)


def widest(path: str, kept: Sequence[str]) -> str:
    """The largest folder around a file, or the file, that holds none of `kept`."""
    areas = reversed(ancestors(path)[:-1])
    return next(area for area in areas if not any(inside(each, area) for each in kept))


def globs_around(tree: Tree, paths: Iterable[str], kept: Sequence[str]) -> list[str]:
    return sorted({area_glob(tree, widest(path, kept)) for path in paths})


def to_leave_out(
    found: Counter[str], covered: Sequence[str], must: Sequence[str] = ()
) -> list[str]:
    """Folders or files to drop until few enough violations remain: dense ones first."""
    sizes = Counter(area for path in {*covered, *found} for area in ancestors(path))
    left_out = list(must)
    while len(left_out) <= MAX_LEFT_OUT:
        rest = {path: n for path, n in found.items() if not in_any(path, left_out)}
        if sum(rest.values()) <= MAX_SUPPRESSED:
            if left_out and all(in_any(path, left_out) for path in covered):
                break
            return sorted(left_out)
        weights: Counter[str] = Counter()
        for path, count in rest.items():
            weights.update({area: count for area in ancestors(path) if sizes[area] < sizes[""]})
        if not weights:
            break
        best = max(sorted(weights), key=lambda area: weights[area] ** 2 / sizes[area])
        left_out = [area for area in left_out if not inside(area, best)] + [best]
    raise NotProposed(
        f"today's tree has {found.total():,} violations, too many and too widely spread: "
        f"at most {MAX_SUPPRESSED} are suppressed, and {MAX_LEFT_OUT} paths left out."
    )


def with_comments(tree: Tree, path: str, comments: Mapping[int, str]) -> str | None:
    """The file with a comment above each of these lines. None if that might change its meaning."""
    ending = posixpath.splitext(path)[1]
    mark = next((mark for mark, kinds in _COMMENTS.items() if ending in kinds.split()), None)
    text = exact_text(tree, path)
    lines = split_lines(text)
    for number in comments:
        first = lines[number - 1].startswith(("#!", "\ufeff", "<?"))
        if not mark or first or (number > 1 and lines[number - 2].rstrip("\r\n").endswith("\\")):
            return None
        # Prettier moves a comment that stands above a branch of `a ? b : c` to after its sign.
        if mark == "//" and lines[number - 1].lstrip().startswith(("? ", ": ")):
            return None
    new = with_lines(text, {number: f"{mark} {said}" for number, said in comments.items()})
    if language := language_of(path):
        old_code, new_code = (tokens(decode(encoded(each)), language) for each in (text, new))
        return new if old_code == new_code else None
    return None if re.search(r"'''|\"\"\"|\$\$", text) else new  # it may lie in a long string


def with_lines(text: str, above: Mapping[int, str]) -> str:
    """With a new line above each of these, at its indent."""
    lines = split_lines(text)
    for number in sorted(above, reverse=True):
        margin = re.sub(r"\S.*", "", lines[number - 1], flags=re.S).strip("\r\n")
        lines.insert(number - 1, f"{margin}{above[number]}{line_end(text)}")
    return "".join(lines)
