"""Make commits and push them, without touching the work tree, the index or local branches."""

import os
import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from harness.errors import HarnessError
from harness.github.client import ACTIONS_BOT
from harness.github.transport import is_ancestor, remote_git, remote_tip
from harness.publish.causes import UNSIGNED, push_refusal
from harness.publish.refusals import Refused
from harness.publish.signing import signed_copy
from harness.repo.command import GitError, ask_git, git
from harness.repo.overlay import Files, encoded
from harness.repo.temporary import temporary_folder
from harness.repo.tree import CommitTree, Tree

MAX_RACES = 20
MAX_FAILURES = 3
BOT_EMAIL = f"41898282+{ACTIONS_BOT}@users.noreply.github.com"
_BOT = {
    f"GIT_{role}_{field}": value
    for role in ("AUTHOR", "COMMITTER")
    for field, value in (("NAME", ACTIONS_BOT), ("EMAIL", BOT_EMAIL))
}


def tree_with(root: Path, base: str | None, files: Files) -> str:
    """The id of the tree of `base` with these files. A script stays executable, a link a link."""
    before = read_commit(root, base)
    entries = b""
    for name, content in files.items():
        path = name if content is None else before.resolve(name)
        mode = "0" if content is None else before.entries.get(path, ("100644",))[0]
        entries += os.fsencode(f"{mode} {_store(root, 'blob', encoded(content or b''))}\t{path}\0")
    with temporary_folder() as folder:
        index = {"GIT_INDEX_FILE": str(folder / "index")}
        git(root, "read-tree", "--no-sparse-checkout", base or "--empty", env=index)
        git(root, "update-index", "-z", "--index-info", stdin=entries, env=index)
        return git(root, "write-tree", env=index).decode().strip()


def tree_of(root: Path, commit: str | None) -> str:
    if not commit:
        return _store(root, "tree", b"")
    return git(root, "rev-parse", f"{commit}^{{tree}}").decode().strip()


def read_commit(root: Path, commit: str | None) -> CommitTree:
    """With no commit, an empty tree."""
    return CommitTree(root, commit or tree_of(root, None))


def commit_tree(root: Path, tree: str, parents: Sequence[str], message: str) -> str:
    options = [word for parent in parents for word in ("-p", parent)]
    text = message.encode(errors="replace")
    made = git(root, "commit-tree", "--no-gpg-sign", *options, tree, stdin=text, env=_BOT)
    return made.decode().strip()


def push(root: Path, commit: str, branch: str, replacing: str | None = None) -> str:
    """Gives the commit that the branch got, which is a signed copy where a rule asks for that.

    With `replacing`, the push is forced, but only while the branch is still at that commit. An
    empty `commit` deletes the branch. Raises Refused for a setting, and GitError for a fault.
    """
    try:
        return _send(root, commit, branch, replacing)
    except Refused as refused:
        if refused.setting != UNSIGNED or not (signed := signed_copy(root, commit)):
            raise
    return _send(root, signed, branch, replacing)


def _send(root: Path, commit: str, branch: str, replacing: str | None) -> str:
    ref = f"refs/heads/{branch}"
    lease = [f"--force-with-lease={ref}:{replacing}"] if replacing else []
    plain = ("--quiet", "--no-follow-tags", "--no-signed", "--recurse-submodules=no")
    try:
        remote_git(root, "push", *plain, *lease, "origin", f"{commit}:{ref}")
    except GitError as error:
        if refused := push_refusal(root, branch, error):
            raise refused from None
        tip = branch_tip(root, branch)
        if not (is_ancestor(root, commit, tip) if commit and tip else not commit and not tip):
            raise  # or else it was only the answer that was lost
    return commit


def current_ref(root: Path) -> str:
    """The job's ref, or else the one that is checked out, or else words that say there is none."""
    ref = os.environ.get("GITHUB_REF") or ask_git(root, "symbolic-ref", "-q", "HEAD")
    return ref or "a detached HEAD"


def branch_tip(root: Path, branch: str) -> str | None:
    if ask_git(root, "config", "--get", "remote.origin.url") is None:
        raise HarnessError(f"There is no remote named origin to hold the {branch} branch.")
    return remote_tip(root, branch)


def update_branch(
    root: Path, branch: str, change: Callable[[Tree], Files], message: str
) -> str | None:
    """Push the files that `change` returns. Gives the new commit, or None if nothing differs.

    `change` is called again with the newer branch whenever another writer got there first.
    No push is forced. Raises Refused where a setting forbids the push.
    """
    tip, failures = branch_tip(root, branch), 0
    for attempt in range(MAX_RACES):
        tree = tree_with(root, tip, change(read_commit(root, tip)))
        if tree == tree_of(root, tip):
            return None
        # Two writers that make the same change in the same second must still differ.
        text = f"{message}\n\nWrite-Id: {os.urandom(6).hex()}\n"
        commit = commit_tree(root, tree, [tip] if tip else [], text)
        try:
            return push(root, commit, branch)
        except GitError as error:
            time.sleep(random.uniform(0, 0.1 * (attempt + 1)))
            tried, tip = tip, branch_tip(root, branch)
            failures += tip == tried
            if failures == MAX_FAILURES:
                raise HarnessError(
                    f"{error}\nCould not push to {branch}. That was the last of {MAX_FAILURES} "
                    "tries. Nothing was lost; run this again."
                ) from None
    reason = f"Other writers kept moving {branch}, up to the limit of {MAX_RACES} tries."
    raise HarnessError(f"{reason} Nothing was lost; run this again.")


def _store(root: Path, kind: str, data: bytes) -> str:
    return git(root, "hash-object", "-w", "-t", kind, "--stdin", stdin=data).decode().strip()
