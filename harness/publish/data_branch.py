"""Read, change and write the data branch, so that racing writers lose nothing."""

import os
import random
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from harness.errors import HarnessError
from harness.forge.client import ACTIONS_BOT
from harness.forge.transport import is_ancestor, remote_git, remote_tip
from harness.git.command import GitError, ask_git, git
from harness.git.tree import CommitTree, Tree
from harness.report.badge_links import DATA_BRANCH

Files = Mapping[str, str | bytes | None]  # None deletes the file

MAX_RACES = 20
MAX_FAILURES = 3
_BOT = {
    f"GIT_{role}_{field}": value
    for role in ("AUTHOR", "COMMITTER")
    for field, value in (
        ("NAME", ACTIONS_BOT),
        ("EMAIL", f"41898282+{ACTIONS_BOT}@users.noreply.github.com"),
    )
}


def read_data_branch(root: Path) -> Tree:
    """The branch as it is on `origin` now; empty before the first write."""
    return _tree(root, _tip(root))


def update_data_branch(root: Path, change: Callable[[Tree], Files], message: str) -> str | None:
    """Push the files that `change` returns. Gives the new commit, or None if nothing differs.

    `change` is called again with the newer branch whenever another writer got there first.
    The work tree, the index and local branches are never touched, and no push is forced.
    """
    tip, failures = _tip(root), 0
    for attempt in range(MAX_RACES):
        commit = _commit(root, tip, change(_tree(root, tip)), message)
        if not commit:
            return None
        try:
            plain = ("--quiet", "--no-follow-tags", "--no-signed", "--recurse-submodules=no")
            remote_git(root, "push", *plain, "origin", f"{commit}:refs/heads/{DATA_BRANCH}")
            return commit
        except GitError as error:
            time.sleep(random.uniform(0, 0.1 * (attempt + 1)))
            tried, tip = tip, _tip(root)
            if tip and is_ancestor(root, commit, tip):
                return commit  # only the answer was lost
            failures += tip == tried
            if failures == MAX_FAILURES:
                raise HarnessError(
                    f"{error}\nCould not push to {DATA_BRANCH}. The job needs 'contents: write', "
                    "and no ruleset may protect that branch."
                ) from None
    raise HarnessError(
        f"Other writers kept moving {DATA_BRANCH}. Nothing was lost; run this again."
    )


def _tip(root: Path) -> str | None:
    if ask_git(root, "config", "--get", "remote.origin.url") is None:
        raise HarnessError(f"There is no remote named origin to hold the {DATA_BRANCH} branch.")
    return remote_tip(root, DATA_BRANCH)


def _tree(root: Path, tip: str | None) -> Tree:
    return CommitTree(root, tip or _store(root, "tree", b""))


def _store(root: Path, kind: str, data: bytes) -> str:
    return git(root, "hash-object", "-w", "-t", kind, "--stdin", stdin=data).decode().strip()


def _commit(root: Path, parent: str | None, files: Files, message: str) -> str | None:
    entries = b""
    for path, content in files.items():
        data = content.encode() if isinstance(content, str) else content
        mode = "0" if data is None else "100644"
        entries += os.fsencode(f"{mode} {_store(root, 'blob', data or b'')}\t{path}\0")
    with tempfile.TemporaryDirectory(prefix="harness-") as folder:
        index = {"GIT_INDEX_FILE": os.path.join(folder, "index")}
        git(root, "read-tree", "--no-sparse-checkout", parent or "--empty", env=index)
        before = git(root, "write-tree", env=index)
        git(root, "update-index", "-z", "--index-info", stdin=entries, env=index)
        after = git(root, "write-tree", env=index)
    if after == before:
        return None
    # Two writers that make the same change in the same second must still make different commits.
    text = f"{message}\n\nWrite-Id: {os.urandom(6).hex()}\n"
    options = ["--no-gpg-sign", *(["-p", parent] if parent else [])]
    made = git(root, "commit-tree", *options, after.decode().strip(), stdin=text.encode(), env=_BOT)
    return made.decode().strip()
