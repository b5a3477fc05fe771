"""Judge a pull request: the audit against its base, the checks, and what the label approves."""

from collections.abc import Callable
from pathlib import Path

from harness.audit.auditor import Opinions, opinions
from harness.audit.changes import Change
from harness.audit.model import Audit
from harness.audit.weakening import compare
from harness.check.run import run_checks
from harness.github.client import GitHub
from harness.github.event import PullEvent
from harness.github.protection import required_checks
from harness.publish.approval import find_approval
from harness.publish.pull_base import judged_base
from harness.repo.branches import default_branch
from harness.repo.command import ask_git
from harness.repo.diff import changes
from harness.repo.tree import CommitTree, Tree, WorkTree
from harness.report.pull_request import Approval, PullReport


def judge_pull(
    root: Path,
    github: GitHub | None,
    event: PullEvent | None,
    ref: str | None,
    warnings: Callable[[Tree, str], list[Change]],
) -> PullReport:
    """Only reads from GitHub. `ref` overrides the event's base; `warnings` is a higher layer's."""
    if event and github:
        event.catch_up(github)
    branch = event.base_branch if event else default_branch(root)
    with judged_base(root, event, branch, ref) as (base, notes):
        report = _judge(root, github, event, branch, base, warnings)
    report.check.warnings += notes
    return report


def _judge(
    root: Path,
    github: GitHub | None,
    event: PullEvent | None,
    branch: str,
    base: str,
    warnings: Callable[[Tree, str], list[Change]],
) -> PullReport:
    checked_out = ask_git(root, "rev-parse", "HEAD") or ""
    required = required_checks(github, branch)
    # In a job, what an earlier step left in the work tree is no part of the pull request.
    audit = compare(root, base, checked_out if event else None, required=required)
    approval = Approval()
    if event:
        weakenings = [change for change in audit.changes or () if change.level == "failure"]
        approval = find_approval(root, github, event, base, weakenings, required)
    tree = CommitTree(root, checked_out) if event else WorkTree(root)
    audit = audit._replace(changes=[*(audit.changes or ()), *warnings(tree, base)])
    second_look = _opinions(root, base, audit)
    # Last, since a `command` check runs the pull request's own code.
    check = run_checks(root, base)
    head = event.pull.head if event and event.pull else checked_out
    number = event.number if event else None
    return PullReport(audit, check, base, head, number, approval, second_look)


def _opinions(root: Path, base: str, audit: Audit) -> Opinions:
    """The agent's, on each constraint that the audit cannot trace and this change touches."""
    if all(verdict.status != "unknown" for verdict in audit.verdicts):
        return Opinions()
    changed = {path for change in changes(root, base) for path in (change.old, change.new) if path}
    return opinions(
        WorkTree(root), audit.verdicts, base_tree=CommitTree(root, base), changed=changed
    )
