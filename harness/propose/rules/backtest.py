"""Count a rule on today's tree, and settle the violations that it finds there."""

import ast
import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from harness.audit.run import assessor_for
from harness.check.model import Finding
from harness.check.trial import Trial
from harness.formats.markdown import split_lines
from harness.propose.changes import exact_text
from harness.propose.context import ProposalContext
from harness.propose.lessons.evidence import OLD_VIOLATION
from harness.propose.proposal import Backtest, Changes, NotProposed
from harness.propose.repairs.ruff_config import ruff_codes, ruff_config, with_codes
from harness.propose.rules.ruff_search import Ruff
from harness.records.constraints import Constraint
from harness.repo.overlay import Overlay
from harness.repo.tree import Tree, ancestors, inside
from harness.repo.write import line_end

MAX_SUPPRESSED = 20
MAX_LEFT_OUT = 8
FILES_PER_CALL = 500
_COMMENTS = {
    "#": ".py .pyi .rb .sh .bash .toml .ex .exs",
    "//": ".js .mjs .cjs .ts .mts .cts .go .rs .java .kt .c .h .cc .cpp .cs .swift .scala .php",
    "--": ".sql .lua .hs",
}


class Tested(NamedTuple):
    constraint: Constraint  # with fewer paths, if it had to be narrowed
    changes: Changes  # to config and code; not to the constraint's own file
    backtest: Backtest


def settle_ruff(
    context: ProposalContext, ruff: Ruff, constraint: Constraint, changes: Changes, label: str
) -> Tested:
    """`changes` turn the rule on. It is counted wherever CI would then apply it."""
    codes = ruff_codes(constraint.rules)
    select = ",".join(codes)
    edited = Overlay(context.tree, changes)
    cells = assessor_for(edited).assess(constraint._replace(paths=("**",))).cells
    guarded = {spot.path or "" for spot, cell in cells.items() if not cell.seen}
    checked = [path for path in edited.files if path in guarded]

    def count(now: Changes, paths: Sequence[str]) -> Counter[str]:
        files: Counter[str] = Counter()
        with context.scratch.applied(now) as root:
            for start in range(0, len(paths), FILES_PER_CALL):
                batch = paths[start : start + FILES_PER_CALL]
                files.update(file for file, _ in ruff.findings(root, select, "--", *batch))
        return files

    found = count(changes, checked)
    covered = list(filter(constraint.covers, checked))
    own = Counter({path: n for path, n in found.items() if constraint.covers(path)})
    left_out = _to_leave_out(own, covered)
    beyond = {_widest(path, covered) for path in found.keys() - own.keys()}
    settled = dict(changes)
    for area in sorted({*left_out, *beyond}):
        config = ruff_config(edited, next(path for path in found if inside(path, area)))
        relative = posixpath.relpath(_glob(edited, area), posixpath.dirname(config) or ".")
        now = Overlay(context.tree, settled)
        settled[config] = with_codes(now, config, codes, "per-file-ignores", relative)
    if remaining := [path for path in own if not _in_any(path, left_out)]:
        with context.scratch.applied(settled) as root:
            options = ("--no-cache", "--select", select, "--add-noqa")
            ruff.run(root, "check", *options, "--", *remaining)
            for path in remaining:
                settled[path] = (root / path).read_bytes().decode(errors="surrogateescape")
    if found and (still := count(settled, list(found))):
        raise NotProposed(f"{label} would still fail on {min(still)} with suppressions added.")
    return _tested(edited, constraint, settled, label, own, left_out)


def settle_check(tree: Tree, constraint: Constraint, trial: Trial, label: str) -> Tested:
    """For a built-in check that has passed its examples."""
    by_file: dict[str, list[Finding]] = defaultdict(list)
    for finding in trial.today.findings:
        by_file[finding.file].append(finding)
    found = Counter({path: len(each) for path, each in by_file.items()})
    waived = {path: _with_waivers(tree, path, each) for path, each in by_file.items()}
    endings = tuple({posixpath.splitext(path)[1] for path in found})
    covered = [path for path in tree.files if constraint.covers(path) and path.endswith(endings)]
    left_out = _to_leave_out(found, covered, [path for path in waived if waived[path] is None])
    changes = {path: text for path, text in waived.items() if not _in_any(path, left_out)}
    return _tested(tree, constraint, changes, label, found, left_out)


def _tested(
    tree: Tree,
    constraint: Constraint,
    changes: Changes,
    label: str,
    found: Counter[str],
    left_out: Sequence[str],
) -> Tested:
    globs = tuple(_glob(tree, area) for area in left_out)
    marked = sum(n for path, n in found.items() if not _in_any(path, left_out))
    counts = (len(constraint.bad), len(constraint.good), found.total(), marked)
    return Tested(without(constraint, globs), changes, Backtest(label, *counts, globs))


def without(constraint: Constraint, globs: Sequence[str]) -> Constraint:
    if not globs:
        return constraint
    kept = constraint.paths or ("**",)
    return constraint._replace(paths=(*kept, *(f"!{'/' * ('/' not in g)}{g}" for g in globs)))


def _in_any(path: str, areas: Sequence[str]) -> bool:
    return any(inside(path, area) for area in areas)


def _glob(tree: Tree, area: str) -> str:
    literal = re.sub(r"[*?\[\]{}]", "?", area)
    return f"{literal}/**" if tree.is_dir(area) else literal


def _widest(path: str, kept: Sequence[str]) -> str:
    """The largest folder around a file, or the file, that holds none of `kept`."""
    areas = reversed(ancestors(path)[:-1])
    return next(area for area in areas if not any(inside(each, area) for each in kept))


def globs_around(tree: Tree, paths: Iterable[str], kept: Sequence[str]) -> list[str]:
    return sorted({_glob(tree, _widest(path, kept)) for path in paths})


def _to_leave_out(
    found: Counter[str], covered: Sequence[str], must: Sequence[str] = ()
) -> list[str]:
    """Folders or files to drop until few enough violations remain: dense ones first."""
    sizes = Counter(area for path in {*covered, *found} for area in ancestors(path))
    left_out = list(must)
    while len(left_out) <= MAX_LEFT_OUT:
        rest = {path: n for path, n in found.items() if not _in_any(path, left_out)}
        if sum(rest.values()) <= MAX_SUPPRESSED:
            if left_out and all(_in_any(path, left_out) for path in covered):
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


def _with_waivers(tree: Tree, path: str, findings: Sequence[Finding]) -> str | None:
    """The file with a waiver above each finding. None where a comment might change its meaning."""
    ending = posixpath.splitext(path)[1]
    mark = next((mark for mark, kinds in _COMMENTS.items() if ending in kinds.split()), None)
    text = exact_text(tree, path)
    lines = split_lines(text)
    for number in sorted({finding.line for finding in findings}, reverse=True):
        before = "".join(lines[: number - 1])
        in_string = ending != ".py" and (
            before.count("`") % 2 or re.search(r"<<[-~'\"A-Z]", before)
        )
        first = lines[number - 1].startswith(("#!", "\ufeff", "<?"))
        if not mark or first or in_string or before.rstrip("\r\n").endswith("\\"):
            return None
        margin = re.sub(r"\S.*", "", lines[number - 1], flags=re.S)
        waiver = f"{mark} harness: allow {findings[0].id} -- {OLD_VIOLATION}"
        lines.insert(number - 1, f"{margin}{waiver}{line_end(text)}")
    new = "".join(lines)
    return None if ending == ".py" and _syntax(text) != _syntax(new) else new


def _syntax(python: str) -> str:
    try:
        return ast.dump(ast.parse(python.removeprefix("\ufeff")))
    except (SyntaxError, ValueError):
        return python
