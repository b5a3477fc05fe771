"""Judge `agent` constraints. With no key, nothing heavy is imported."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from harness.agent.access import no_key, run_without_secrets
from harness.agent.outcome import RunRecord
from harness.check.enforcer.pieces import judged_by
from harness.check.model import CheckResult, Skipped
from harness.git.diff import FileChange
from harness.git.tree import Tree
from harness.records.constraints import Constraint
from harness.records.settings import Settings


@dataclass
class Review(CheckResult):
    runs: list[RunRecord] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def review(
    tree: Tree,
    base_tree: Tree | None,
    changes: Sequence[FileChange] | None,
    constraints: Sequence[Constraint],
    settings: Settings,
) -> Review:
    """Without `changes`, every file counts as new. `tree` must be the work tree."""
    if changes is None:
        changes = [FileChange(None, path) for path in tree.files]
    result, due = Review(), []
    for constraint in constraints:
        if any(judged_by(constraint, change) for change in changes):
            due.append(constraint)
        else:
            result.passed.append(constraint.id)
    if not due:
        return result
    if reason := no_key():
        required = settings.require_agents and not run_without_secrets()
        result.skipped += [Skipped(c.id, f"not evaluated: {reason}", required) for c in due]
        return result
    from harness.agent.session import Session
    from harness.check.enforcer.reviewer import Reviewer

    with Session(base_tree or tree, settings) as session:
        reviewer = Reviewer(session, tree, base_tree or tree, changes)
        result.extend(reviewer.review(due))
        result.runs, result.warnings = session.runs, session.warnings + reviewer.warnings
    return result
