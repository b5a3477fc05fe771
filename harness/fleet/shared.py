"""Constraints that are held against every repository, whether it declares them or not."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from harness.errors import HarnessError, InvalidInput, Place, Unreadable
from harness.records.constraint_files import parse_constraint
from harness.records.constraints import Constraint
from harness.repo.tree import MAX_FILE_BYTES, Tree, decode
from harness.tools.spec_registry import specs

if TYPE_CHECKING:
    from harness.audit.assessment import Assessor

# Each column of the grid, and the constraints of which any one satisfies it.
Shared = Mapping[str, Sequence[Constraint]]
NOT_APPLICABLE = "not-applicable"
_BEST_FIRST = ("enforced", "partial", "unknown", "unenforced", "unverified", NOT_APPLICABLE)


def load_shared(folder: Path) -> Shared:
    """A file is one constraint. A subfolder is one too, and its files are alternatives."""
    if not folder.is_dir():
        raise HarnessError(f"{folder}: no such folder of constraints.")
    faults: list[Unreadable] = []
    found = [(each.id, path, [each]) for path, each in _read(folder, folder, faults)]
    for path in sorted(folder.iterdir()):
        wanted = path.is_dir() and path.name != "gc" and not path.name.startswith(".")
        if wanted and (choices := [each for _, each in _read(path, folder, faults)]):
            found.append((path.name, path, choices))
    shared: dict[str, list[Constraint]] = {}
    for name, path, choices in found:
        if shared.setdefault(name, choices) is not choices:
            faults.append(Unreadable(Place(str(path)), f"the id '{name}' is used twice."))
    if faults:
        raise InvalidInput(faults)
    if not shared:
        raise HarnessError(f"{folder} holds no constraint. Each is a file such as lint.yaml.")
    return dict(sorted(shared.items()))


def _read(folder: Path, top: Path, faults: list[Unreadable]) -> Iterator[tuple[Path, Constraint]]:
    for path in sorted(folder.iterdir()):
        if not re.fullmatch(r"[^.].*\.ya?ml", path.name, re.I):
            continue
        if path.stat().st_size > MAX_FILE_BYTES:
            cause = f"it is larger than the limit of {MAX_FILE_BYTES:,} bytes"
            faults.append(Unreadable(Place(str(path)), cause))
            continue
        try:
            constraint = parse_constraint(path.as_posix(), decode(path.read_bytes()))
        except InvalidInput as error:
            faults += error.faults
            continue
        # The prefix keeps it apart from a repository's own file of that name.
        yield path, constraint._replace(place=Place(f"shared:{path.relative_to(top).as_posix()}"))


def hold(shared: Shared, assessor: "Assessor", own: Sequence[Constraint]) -> list[dict[str, Any]]:
    """One verdict a column, in the form of the audit's JSON."""
    return [
        {**min((_verdict(each, assessor, own) for each in choices), key=_rank), "id": name}
        for name, choices in shared.items()
    ]


def _rank(verdict: Mapping[str, Any]) -> tuple[int, bool]:
    """A tool that runs and cannot fail tells more than one that does not run."""
    return _BEST_FIRST.index(verdict["status"]), verdict["cause"] == "not-run"


def _verdict(wanted: Constraint, assessor: "Assessor", own: Sequence[Constraint]) -> dict[str, Any]:
    from harness.audit.model import Audit, Verdict
    from harness.audit.verdicts import verdict_of
    from harness.report.audit_data import audit_json

    tree = assessor.tree
    if wanted.enforcement == "unverified":
        verdict = Verdict(wanted, "unverified")
    else:
        verdict = verdict_of(wanted, assessor.assess(wanted), assessor.trace)
    verdict = verdict._replace(evidence=[hop for hop in verdict.evidence if hop.file in tree])
    data: dict[str, Any] = audit_json(Audit([verdict], []))["constraints"][0]
    blank: dict[str, Any] = {"evidence": [], "coverage": None, "assumptions": []}
    kinds = [specs(tree)[tool].handles for tool in verdict.tools]
    if kinds and not any(any(map(handles, tree.files)) for handles in kinds):
        why = "No file here is of a kind that the tool checks."
        return data | blank | {"status": NOT_APPLICABLE, "cause": None, "why": why, "fix": None}
    if wanted.enforcement == "agent" or (wanted.check and wanted.enforcement != "unverified"):
        return data | (blank | gap if (gap := _undeclared(wanted, own, tree)) else {})
    return data


def _undeclared(wanted: Constraint, own: Sequence[Constraint], tree: Tree) -> dict[str, Any]:
    """`harness check` runs only the repository's own constraints, so this must be one of them."""
    copies = [c for c in own if _test(c) == _test(wanted) and {*wanted.scope} <= {*c.scope}]
    if not copies:
        why = "The repository does not declare it, so `harness check` does not run it."
        fix = f"Copy {wanted.place.file.partition(':')[2]} into the repository's constraints/."
        return {"status": "unenforced", "cause": "not-run", "why": why, "fix": fix}
    files = filter(wanted.covers, tree.files)
    if missed := next((path for path in files if not any(c.covers(path) for c in copies)), None):
        why = f"The repository's copy leaves out {missed}."
        fix = f"Widen the paths at {copies[0].place_of('paths')}."
        return {"status": "partial", "cause": "paths-uncovered", "why": why, "fix": fix}
    return {}


def _test(constraint: Constraint) -> tuple[str, object]:
    agent = constraint.enforcement == "agent"
    return constraint.enforcement, (
        constraint.prompt or constraint.rule
    ) if agent else constraint.check
