"""Have GitHub sign a commit, for a repository that requires signatures.

GitHub signs a commit that a bot makes through the API with no author or committer of its own. The
signed commit is then fetched and pushed like any other, since only git can replace a branch on
the condition that nobody has moved it.
"""

import base64
from pathlib import Path
from typing import Any

from harness.github.client import GitHub, GitHubError, connect
from harness.github.transport import fetch_commit
from harness.publish.causes import WORKFLOWS
from harness.publish.refusals import Refused
from harness.repo.command import git


def signed_copy(root: Path, commit: str) -> str | None:
    """The same tree, parents and message. None when GitHub will not sign it for this token."""
    if not (github := connect(root)):
        return None
    shown = git(root, "show", "-s", "--no-show-signature", "--format=%T %P%n%B", commit)
    ids, _, message = shown.decode(errors="replace").partition("\n")
    tree, *parents = ids.split()
    changes = _changes(root, commit, parents[:1])
    try:
        if changes and _upload(root, github, changes, parents[:1]) != tree:
            return None  # as with a file name that is not UTF-8
        fields = {"message": message.rstrip(), "tree": tree, "parents": parents}
        made = github.create("git/commits", fields)
    except GitHubError as error:
        if not error.refused:
            raise
        if any(path.startswith(".github/workflows/") for path in changes):
            raise Refused(WORKFLOWS) from None
        return None
    if not made["verification"]["verified"]:
        return None
    fetch_commit(root, made["sha"])
    return str(made["sha"])


def is_signed(root: Path, commit: str) -> bool:
    return b"\ngpgsig" in git(root, "cat-file", "commit", commit).partition(b"\n\n")[0]


def _changes(root: Path, commit: str, parent: list[str]) -> dict[str, str]:
    """Git's raw description of each changed file, by its path."""
    plain = ("-r", "-z", "--root", "--no-commit-id", "--no-renames")
    words = git(root, "diff-tree", *plain, *parent, commit).decode(errors="replace").split("\0")
    return dict(zip(words[1::2], words[:-1:2], strict=True))


def _upload(root: Path, github: GitHub, changes: dict[str, str], parent: list[str]) -> str:
    """The id of the tree that GitHub makes from the parent's and these changes."""
    fields: dict[str, Any] = {"tree": [_entry(root, github, *each) for each in changes.items()]}
    if parent:
        fields["base_tree"] = git(root, "rev-parse", f"{parent[0]}^{{tree}}").decode().strip()
    return str(github.create("git/trees", fields)["sha"])


def _entry(root: Path, github: GitHub, path: str, change: str) -> dict[str, Any]:
    old_mode, mode, _, name, status = change.removeprefix(":").split()
    mode = old_mode if status == "D" else mode
    entry = {"path": path, "mode": mode, "type": "commit" if mode == "160000" else "blob"}
    if status == "D" or mode == "160000":
        return {**entry, "sha": None if status == "D" else name}
    data = git(root, "cat-file", "blob", name)
    text = data.decode(errors="replace")
    if text.encode() == data and "\0" not in text:
        return {**entry, "content": text}  # which spares a request for each file
    blob = {"content": base64.b64encode(data).decode(), "encoding": "base64"}
    return {**entry, "sha": github.create("git/blobs", blob)["sha"]}
