"""The `files` check: paths that are frozen, that only grow, or where no file may be."""

from collections.abc import Sequence
from typing import NamedTuple

from harness.check.model import CheckResult, Finding, Skipped
from harness.check.waivers import add_finding, change_waiver
from harness.formats.globs import path_selector
from harness.records.constraints import Constraint
from harness.repo.diff import FileChange
from harness.repo.tree import Tree


def offences(constraint: Constraint, changes: Sequence[FileChange]) -> list[tuple[FileChange, str]]:
    """Each change to a file that breaks it, with a word for what it does."""
    paths = [path for change in changes for path in change[:2] if path]
    is_source = path_selector(constraint.check.get("unless_changed", ()))
    if any(is_source(path) and not constraint.covers(path) for path in paths):
        return []
    return [(change, done) for change in changes if (done := _offence(constraint, change))]


def _offence(constraint: Constraint, change: FileChange) -> str:
    mode = constraint.check["files"]
    was, now = (bool(path and constraint.covers(path)) for path in change[:2])
    if not was:
        return "adds" * (now and mode != "append-only")
    if mode == "forbidden":
        return ""
    if change.old != change.new:
        return "moves" if change.new else "deletes"
    # A file that is named on its own is a log. In a folder, it is the folder that grows.
    named = change.old in [path.removeprefix("./").lstrip("/") for path in constraint.paths]
    grows = mode == "append-only" and named and change.hunks and not change.removed_lines
    return "" if grows else "edits"


class FileRule(NamedTuple):
    constraint: Constraint

    def run(self, tree: Tree, base: Tree | None, changes: Sequence[FileChange]) -> CheckResult:
        name, result = self.constraint.id, CheckResult()
        rule, forbids = self.constraint.rule, self.constraint.check["files"] == "forbidden"
        covered = list(filter(self.constraint.covers, tree.files))
        if base is None and not forbids:
            return CheckResult(skipped=[Skipped(name, "it judges a change, so it needs --base.")])
        if base is None:
            result.findings += (Finding(name, path, 1, " ".join(rule.split())) for path in covered)
        elif found := offences(self.constraint, changes):
            waiver = change_waiver(self.constraint, tree, base, changes)
            for change, done in found:
                message = " ".join(f"{rule} This change {done} the file.".split())
                line = min(change.added_lines, default=1)
                finding = Finding(name, change.new or change.old or "", line, message)
                add_finding(
                    result, finding, waiver and waiver._replace(file=finding.file, line=line)
                )
        elif not (covered or forbids):
            result.skipped.append(Skipped(name, "it applies to no file in this repository."))
        if not result.findings and not result.skipped:
            result.passed.append(name)
        return result
