"""Read, change and write the data branch, so that racing writers lose nothing."""

from collections.abc import Callable
from pathlib import Path

from harness.publish.commits import branch_tip, read_commit, update_branch
from harness.publish.refusals import Refused, skip, skipped
from harness.repo.overlay import Files
from harness.repo.tree import Tree
from harness.report.badge_links import DATA_BRANCH
from harness.text.escape import markdown

_COMMIT = f"A commit to `{DATA_BRANCH}`: "


def read_data_branch(root: Path) -> Tree:
    """The branch as it is on `origin` now; empty before the first write."""
    return read_commit(root, branch_tip(root, DATA_BRANCH))


def update_data_branch(root: Path, change: Callable[[Tree], Files], message: str) -> str | None:
    """The new commit. None when nothing differs, or when a setting forbids the push.

    A refusal stops nothing else: all that is kept here is worked out again by a later run.
    """
    try:
        return update_branch(root, DATA_BRANCH, change, message)
    except Refused as refused:
        skip(refused, f"{_COMMIT}{markdown(message)}")
        return None


def data_branch_refused() -> bool:
    """Whether a push to it was refused during this command."""
    return any(each.what.startswith(_COMMIT) for each in skipped())
