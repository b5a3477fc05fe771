"""The `also_change` check: when a constraint's paths change, other paths must change too."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.check.model import CheckResult, Finding, Skipped
from harness.check.source import source_text
from harness.check.waivers import add_finding, change_waiver
from harness.formats.globs import path_selector
from harness.formats.syntax import language_of, tokens
from harness.records.constraints import Constraint
from harness.repo.diff import FileChange
from harness.repo.tree import Tree


def unchanged(constraint: Constraint, changed: Sequence[str]) -> list[str]:
    """The entries of `also_change` that none of these files matches."""
    wanted: list[str] = constraint.check["also_change"]
    return [entry for entry in wanted if not any(map(path_selector([entry]), changed))]


def differs(path: str, old: str, new: str) -> bool:
    """Whether more has changed than comments and spacing, which oblige nobody."""
    if language := language_of(path):
        return tokens(old, language) != tokens(new, language)
    return old.split() != new.split() or not old


class Together(NamedTuple):
    constraint: Constraint

    def run(self, tree: Tree, base: Tree | None, changes: Sequence[FileChange]) -> CheckResult:
        name, result = self.constraint.id, CheckResult()
        if base is None:
            return CheckResult(skipped=[Skipped(name, "it judges a change, so it needs --base.")])
        missing = unchanged(self.constraint, [c.new or c.old or "" for c in changes])
        if missing and (cause := next(self._causes(tree, base, changes), None)):
            path, line = cause.new or cause.old or "", min(cause.added_lines, default=1)
            message = f"{self.constraint.rule} This change leaves {' and '.join(missing)} as it is."
            finding = Finding(name, path, line, " ".join(message.split()))
            waiver = change_waiver(self.constraint, tree, base, changes)
            add_finding(result, finding, waiver and waiver._replace(file=path, line=line))
        elif not any(map(self.constraint.covers, tree.files)):
            result.skipped.append(Skipped(name, "it applies to no file in this repository."))
        if not result.findings and not result.skipped:
            result.passed.append(name)
        return result

    def _causes(
        self, tree: Tree, base: Tree, changes: Sequence[FileChange]
    ) -> Iterator[FileChange]:
        for change in changes:
            path = change.new or change.old or ""
            moved_only = change.old != change.new and change.old and change.new and not change.hunks
            if self.constraint.covers(path) and not moved_only:
                old, new = source_text(base, change.old or ""), source_text(tree, change.new or "")
                if differs(path, old, new):
                    yield change
