"""Read, change and write the data branch, so that racing writers lose nothing."""

from collections.abc import Callable
from pathlib import Path

from harness.publish.commits import branch_tip, read_commit, update_branch
from harness.repo.overlay import Files
from harness.repo.tree import Tree
from harness.report.badge_links import DATA_BRANCH


def read_data_branch(root: Path) -> Tree:
    """The branch as it is on `origin` now; empty before the first write."""
    return read_commit(root, branch_tip(root, DATA_BRANCH))


def update_data_branch(root: Path, change: Callable[[Tree], Files], message: str) -> str | None:
    return update_branch(root, DATA_BRANCH, change, message)
