"""Audit one commit, and keep as much of the result as ten thousand rows can carry."""

from pathlib import Path
from typing import Any

from harness.audit.assessment import Assessor
from harness.audit.run import audit_with
from harness.errors import Place, Unreadable
from harness.fleet.shared import Shared, hold
from harness.records.constraint_files import read_constraints
from harness.repo.tree import CommitTree
from harness.report.audit_data import audit_json
from harness.text.secrets import redact
from harness.trace.ci import Trace

MAX_LISTED = 20  # missed files of a constraint, and problems of a repository


class _PartialTree(CommitTree):
    """A file that could not be fetched is unreadable. Taken as absent, it could hide an ignore."""

    lacking: tuple[str, ...] = ()

    def _load(self, path: str, limit: int) -> bytes | None:
        try:
            data = super()._load(path, limit)
        except BrokenPipeError:  # git stops when a fetch fails
            data = None
        if data is None and self.entries[path][0] != "160000":
            self.lacking += (path,)
            raise Unreadable(Place(path), "git does not have it, and could not fetch it")
        return data


def audit_commit(
    root: Path, commit: str, branch: str, shared: Shared
) -> tuple[dict[str, Any], bool]:
    """A row's findings, and whether every file that they rest on was there."""
    tree = _PartialTree(root, commit)
    own, faults = read_constraints(tree)
    assessor = Assessor(Trace(tree, branch))
    data = audit_json(audit_with(assessor, own))
    found = {kind: data[kind] for kind in ("constraints", "checks", "scripts")}
    found["shared"] = hold(shared, assessor, own)
    for entry in (entry for entries in found.values() for entry in entries):
        for hop in entry["evidence"]:
            hop["text"] = redact(hop["text"])
        if coverage := entry.get("coverage"):
            coverage["missed"] = list(coverage["missed"][:MAX_LISTED])
    lacking = [f"{path}: it could not be fetched" for path in dict.fromkeys(tree.lacking)]
    problems = [*map(str, faults), *lacking, *data["problems"]]
    if (more := len(problems) - MAX_LISTED) > 0:
        problems[MAX_LISTED:] = [f"and {more:,} more, past the limit of {MAX_LISTED} problems"]
    return found | {"problems": problems}, not lacking
