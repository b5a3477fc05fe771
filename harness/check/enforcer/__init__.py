"""Judge `agent` constraints. With no key, nothing heavy is imported."""

from collections.abc import Sequence

from harness.agent.access import no_key, run_without_secrets
from harness.check.enforcer.pieces import judged_by
from harness.check.model import CheckResult, Skipped
from harness.errors import InvalidInput, Unreadable
from harness.records.constraints import Constraint
from harness.records.settings import Settings
from harness.repo.diff import FileChange
from harness.repo.tree import Tree


def review(
    tree: Tree,
    base_tree: Tree | None,
    changes: Sequence[FileChange] | None,
    constraints: Sequence[Constraint],
    settings: Settings,
) -> CheckResult:
    """Without `changes`, every file counts as new."""
    if changes is None:
        changes = [FileChange(None, path) for path in tree.files]
    result, due = CheckResult(), []
    for constraint in constraints:
        if any(judged_by(constraint, change) for change in changes):
            due.append(constraint)
        else:
            result.passed.append(constraint.id)
    if not due:
        return result
    required = settings.require_agents and not run_without_secrets()
    if not (reason := no_key()):
        from harness.agent.session import Session
        from harness.check.enforcer.reviewer import Reviewer

        trusted = base_tree or tree
        try:
            with Session(trusted, settings) as session:
                result.extend(Reviewer(session, tree, trusted, changes).review(due, required))
        except (InvalidInput, Unreadable) as error:
            # A faulty file on the base must not stop the change that repairs it.
            reason, required = " ".join(str(error).splitlines()), required or not base_tree
    if reason:
        result.skipped += [Skipped(c.id, f"not evaluated: {reason}", required) for c in due]
    return result
