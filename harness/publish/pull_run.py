"""Judge a pull request: the audit against its base, the checks, and what the label approves."""

from collections.abc import Callable
from pathlib import Path

from harness.audit.auditor import opinions
from harness.audit.changes import Change
from harness.github.client import GitHub
from harness.github.event import PullEvent
from harness.github.protection import required_checks
from harness.publish.pull_base import judged_base
from harness.repo.branches import default_branch
from harness.repo.command import ask_git
from harness.repo.compared import Compared
from harness.report.pull_request import Approval, PullReport


def judge_pull(
    root: Path,
    github: GitHub | None,
    event: PullEvent | None,
    ref: str | None,
    warnings: Callable[[Compared], list[Change]],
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
    warnings: Callable[[Compared], list[Change]],
) -> PullReport:
    checked_out = ask_git(root, "rev-parse", "HEAD") or ""
    on_disk = Compared(root, base)
    # In a job, what an earlier step left in the work tree is no part of the pull request.
    compared = Compared(root, base, checked_out) if event else on_disk
    # git answers while these load.
    from harness.audit.weakening import compare_trees
    from harness.check.run import check_change

    required = required_checks(github, branch)
    audit = compare_trees(compared, required)
    approval = Approval()
    if event:
        from harness.publish.approval import find_approval

        weakenings = [change for change in audit.changes or () if change.level == "failure"]
        approval = find_approval(root, github, event, base, weakenings, required)
    audit = audit._replace(changes=[*(audit.changes or ()), *warnings(compared)])
    # The agent's, on each constraint that the audit cannot trace and this change touches.
    changed = {path for change in on_disk.diff for path in (change.old, change.new) if path}
    second_look = opinions(on_disk.head, audit.verdicts, base_tree=on_disk.base, changed=changed)
    # Last, since a `command` check runs the pull request's own code.
    check = check_change(on_disk)
    head = event.pull.head if event and event.pull else checked_out
    number = event.number if event else None
    return PullReport(audit, check, base, head, number, approval, second_look)
