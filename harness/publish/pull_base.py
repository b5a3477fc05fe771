"""Which two commits a pull request is judged by: its base, and its merge into that base."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.errors import HarnessError
from harness.github.event import PullEvent
from harness.github.transport import fetch_commit, is_ancestor, remote_git, remote_tip
from harness.repo.command import GIT, ask_git, is_shallow
from harness.repo.diff import merge_base

CHECKOUT_SECONDS = 600


@contextmanager
def judged_base(
    root: Path, event: PullEvent | None, branch: str, ref: str | None
) -> Iterator[tuple[str, list[str]]]:
    """The commit to compare the checkout with, and notes for the log.

    After a change of base branch, GitHub goes on handing jobs the merge into the old base until
    the next push. The right merge is then checked out for as long as the block lasts: in place,
    because a `command` check needs what the job has installed.
    """
    pull = event.pull if event and not ref else None
    parents = (ask_git(root, "rev-parse", "HEAD^@") or "").split() if pull else []
    if not event or not pull or parents[1:] != [pull.head]:
        yield _fork_point(root, event, branch, ref), []
        return
    tip = _newer_base(root, event, parents[0])
    if not tip:
        # GitHub's test merge. The event's own base can be older, and the base branch's newer
        # commits would then be blamed on the pull request.
        yield parents[0], []
        return
    stale = f"GitHub gave this job a merge into an earlier base, not into {branch} as it is now"
    remedy = "Push any commit to the pull request, and GitHub will merge it afresh."
    merged = merge_commit(root, tip, pull.head)
    if not merged:
        raise HarnessError(
            f"{stale}, and harness cannot make the right one: the branches conflict, or git is "
            f"older than 2.38. {remedy}"
        )
    given = ask_git(root, "rev-parse", "HEAD") or "HEAD"
    if failure := _check_out(root, merged):
        raise HarnessError(f"{stale}, and the right one cannot be checked out. {remedy}\n{failure}")
    notes = [f"{stale}, so harness judged a fresh merge into {tip[:7]}."]
    try:
        yield tip, notes
    finally:
        if failure := _check_out(root, given):
            notes.append(f"that merge is still checked out: {failure}")


def merge_commit(root: Path, base: str, head: str) -> str | None:
    """None for a conflict, or with a git older than 2.38."""
    from harness.publish.commits import commit_tree

    tree = ask_git(root, "merge-tree", "--write-tree", base, head)
    return commit_tree(root, tree, [base, head], "") if tree else None


def _fork_point(root: Path, event: PullEvent | None, branch: str, ref: str | None) -> str:
    if ref:
        return merge_base(root, ref)
    if event and not event.pull:
        return merge_base(root, event.base)  # the entry ahead in the merge queue
    try:
        return merge_base(root, f"origin/{branch}")
    except HarnessError:
        return merge_base(root, event.base if event else branch)


def _newer_base(root: Path, event: PullEvent, merged_into: str) -> str | None:
    """The base branch's tip, unless `merged_into` was its tip at some time since it was chosen."""
    branch = event.base_branch
    tip = ask_git(root, "rev-parse", "--verify", f"refs/remotes/origin/{branch}")
    if merged_into == (tip or event.base):
        return None
    shallow = is_shallow(root)
    if shallow or not tip:
        tip = remote_tip(root, branch) or event.base
        if merged_into == tip:
            return None
        if shallow:  # where every commit seems unrelated to every other
            remote_git(root, "fetch", "--quiet", "--no-tags", "--unshallow", "origin", tip)
        fetch_commit(root, tip)
    # A base that was forced loses the commit that the event names.
    since = event.base if is_ancestor(root, event.base, tip) else merged_into
    on_branch = is_ancestor(root, since, merged_into) and is_ancestor(root, merged_into, tip)
    return None if on_branch else tip


def _check_out(root: Path, commit: str) -> str:
    """Why it failed, or "". A filter may run, so it gets no credentials."""
    from harness.repo.process import run_program

    words = [*GIT, "-c", f"core.hooksPath={os.devnull}", "checkout", "--quiet", "--detach", commit]
    code, output = run_program(words, root, CHECKOUT_SECONDS, {})
    return "" if code == 0 else output.strip() or "git took too long."
