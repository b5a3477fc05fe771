"""Git's own traffic with `origin`."""

import base64
import os
from pathlib import Path

from harness.github.client import connect, token
from harness.repo.command import GitError, ask_git, git, git_settings

# These tie git to the repository that harness was started in. A git hook sets some of them.
HOME_VARIABLES = (
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_OBJECT_DIRECTORY",
    "GIT_COMMON_DIR",
)
_GONE = ("not our ref", "unadvertised object", "couldn't find remote ref", "no such remote ref")


def remote_git(root: Path, *args: str) -> bytes:
    """Run a git command that talks to the server."""
    github = connect(root)
    return git(root, *args, env=git_variables(github.remote.server if github else ""))


def git_variables(server: str) -> dict[str, str]:
    """What git needs in its environment; the token too, if there is one and `server` is named.

    The token travels in git's environment, for GitHub's address only: never in an argument or a
    file. Hooks are off, since they are repository code and would see it.
    """
    settings = [
        ("core.hooksPath", os.devnull),
        ("http.lowSpeedLimit", "1"),
        ("http.lowSpeedTime", "60"),
        ("gc.auto", "0"),
        ("maintenance.auto", "false"),
    ]
    if server and token():
        secret = base64.b64encode(f"x-access-token:{token()}".encode()).decode()
        header = f"http.{server}/.extraHeader"
        # The empty value drops a header that the checkout left, since GitHub refuses two.
        settings += [(header, ""), (header, f"Authorization: Basic {secret}")]
    return {"GIT_TERMINAL_PROMPT": "0", **git_settings(settings)}


def remote_tip(root: Path, branch: str) -> str | None:
    """A branch's commit on `origin`, fetched; None when there is no such branch."""
    ref = f"refs/heads/{branch}"
    listing = remote_git(root, "ls-remote", "origin", ref).decode().splitlines()
    tip = next((line.split()[0] for line in listing if line.split()[1] == ref), None)
    if tip:
        fetch_commit(root, tip, ref)
    return tip


def fetch_commit(root: Path, commit: str, ref: str = "") -> None:
    """Make a commit readable here, and move no ref."""
    if ask_git(root, "cat-file", "-e", "--end-of-options", f"{commit}^{{commit}}") is None:
        quiet = ("--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules")
        remote_git(root, "fetch", *quiet, "--refmap=", "--end-of-options", "origin", ref or commit)


def fetch_if_kept(root: Path, commit: str) -> bool:
    """False for a commit that the server no longer has, as some time after a forced push."""
    try:
        fetch_commit(root, commit)
    except GitError as error:
        if not any(sign in str(error) for sign in _GONE):
            raise
        return False
    return True


def is_ancestor(root: Path, older: str, newer: str) -> bool:
    answer = ask_git(root, "merge-base", "--is-ancestor", "--end-of-options", older, newer)
    return answer is not None
