"""What there is to fix, and how to see that it is gone."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from harness.audit.run import audit
from harness.check.run import check_tree, is_checked
from harness.errors import HarnessError, suggest
from harness.records.constraint_files import load_constraints
from harness.records.constraints import Constraint
from harness.records.settings import Settings
from harness.repo.diff import changes, merge_base
from harness.repo.tree import CommitTree, Tree, WorkTree
from harness.text.ids import composed

SHOWN = 50


class Job(NamedTuple):
    task: str
    verify: str = ""  # a command that must pass afterwards
    remaining: Callable[[Path], str] | None = None  # what is still wrong in a folder, or ""
    repairs: str = ""  # the constraint whose check is itself the thing to change
    warnings: Sequence[str] = ()  # grows as `remaining` runs


def job_for_finding(tree: Tree, name: str, base: str | None, settings: Settings) -> Job:
    """The violations that `harness check` finds for a constraint, or else its drift."""
    declared = {constraint.id: constraint for constraint in load_constraints(tree)}
    if (name := composed(name)) not in declared:
        raise HarnessError(f"there is no constraint '{name}'.{suggest(name, declared)}")
    constraint = declared[name]
    strict = settings._replace(require_agents=True)
    commit = merge_base(tree.root, base) if base else None
    warnings: list[str] = []

    def violations(root: Path) -> str:
        before = CommitTree(root, commit) if commit else None
        changed = changes(root, commit) if commit else None
        result = check_tree(WorkTree(root), before, changed, [constraint], strict)
        warnings.extend(result.warnings)
        lines = [f"{finding.place}: {finding.message}" for finding in result.findings]
        if not lines and result.errors:
            raise HarnessError(f"{name} could not be checked: {result.errors[0].reason}")
        more = [f"... and {len(lines) - SHOWN:,} more"] * (len(lines) > SHOWN)
        return "\n".join(lines[:SHOWN] + more)

    def drift(root: Path) -> str:
        return _drift(root, constraint, healthy=("enforced",))

    about = f"The constraint '{name}' says: {constraint.rule}"
    if is_checked(constraint) and (found := violations(tree.root)):
        task = f"{about}\n\nFix these violations:\n{found}"
        return Job(task, remaining=violations, warnings=warnings)
    if found := _drift(tree.root, constraint, healthy=("enforced", "unknown", "unverified")):
        task = f"{about}\n\nMake CI enforce it. The audit says:\n{found}"
        return Job(task, remaining=drift, repairs=name)
    raise HarnessError(
        f"neither 'harness check' nor 'harness audit' finds anything to fix for '{name}'. "
        "For a linter's own findings, give a task and the linter as --verify."
    )


def _drift(root: Path, constraint: Constraint, healthy: tuple[str, ...]) -> str:
    verdict = audit(WorkTree(root), [constraint]).verdicts[0]
    if verdict.status in healthy:
        return ""
    evidence = (f"{item.place}: {item.text}" for item in verdict.evidence)
    return "\n".join([f"It is {verdict.status}. {verdict.why} {verdict.fix}".strip(), *evidence])
