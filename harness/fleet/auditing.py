"""Audit one commit, and keep as much of the result as ten thousand rows can carry."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from harness.audit.assessment import Assessor
from harness.audit.model import Audit, Verdict
from harness.audit.run import audit_with
from harness.audit.verdicts import verdict_of
from harness.errors import HarnessError, Place, Unreadable
from harness.fleet.shared import Shared
from harness.records.constraint_files import read_constraints
from harness.records.constraints import Constraint
from harness.repo.tree import CommitTree, Tree
from harness.report.audit_data import audit_json
from harness.text.secrets import redact
from harness.tools.spec_registry import specs
from harness.trace.ci import Trace

MAX_LISTED = 20  # missed files of a constraint, and problems of a repository
NOT_APPLICABLE = "not-applicable"
_BEST_FIRST = ("enforced", "partial", "unknown", "unenforced", "unverified", NOT_APPLICABLE)


class _PartialTree(CommitTree):
    """A file that could not be fetched is unreadable. Taken as absent, it could hide an ignore."""

    lacking: tuple[str, ...] = ()

    def _load(self, path: str, limit: int) -> bytes | None:
        try:
            return super()._load(path, limit)
        except HarnessError:
            self.lacking += (path,)
            raise Unreadable(Place(path), "git does not have it, and could not fetch it") from None


def audit_commit(
    root: Path, commit: str, branch: str, shared: Shared
) -> tuple[dict[str, Any], bool]:
    """A row's findings, and whether every file that they rest on was there."""
    tree = _PartialTree(root, commit)
    own, faults = read_constraints(tree)
    assessor = Assessor(Trace(tree, branch))
    data = audit_json(audit_with(assessor, own))
    found = {kind: data[kind] for kind in ("constraints", "checks", "scripts", "steps")}
    for check in found["checks"]:
        check["role"] = specs(tree)[check["tool"]].role
    found["shared"] = _hold(shared, assessor, own)
    for entry in (entry for entries in found.values() for entry in entries):
        for hop in entry["evidence"]:
            hop["text"] = redact(hop["text"])
        if coverage := entry.get("coverage"):
            coverage["missed"] = list(coverage["missed"][:MAX_LISTED])
    lacking = [f"{path}: it could not be fetched" for path in dict.fromkeys(tree.lacking)]
    problems = [*map(str, faults), *lacking, *data["problems"]]
    if (more := len(problems) - MAX_LISTED) > 0:
        problems[MAX_LISTED:] = [f"and {more:,} more, past the limit of {MAX_LISTED} problems"]
    return found | {"problems": problems}, not (lacking or assessor.trace.remotes.failures)


def _hold(shared: Shared, assessor: Assessor, own: Sequence[Constraint]) -> list[dict[str, Any]]:
    """One verdict for each shared constraint, in the form of the audit's JSON."""
    return [
        {**min((_verdict(each, assessor, own) for each in choices), key=_rank), "id": name}
        for name, choices in shared.items()
    ]


def _rank(verdict: Mapping[str, Any]) -> tuple[int, bool]:
    """A tool that runs and cannot fail tells more than one that does not run."""
    return _BEST_FIRST.index(verdict["status"]), verdict["cause"] == "not-run"


def _verdict(wanted: Constraint, assessor: Assessor, own: Sequence[Constraint]) -> dict[str, Any]:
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
    if constraint.enforcement == "agent":
        return "agent", constraint.prompt or constraint.rule
    return constraint.enforcement, constraint.check
