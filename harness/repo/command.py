"""Run git, and keep credentials away from child processes."""

import os
from collections.abc import Mapping
from pathlib import Path

from harness.errors import HarnessError
from harness.repo.children import capture
from harness.text.regex import lazy

# A file system monitor is a program named by the repository's own config.
GIT = ("git", "-c", "core.fsmonitor=false", "-c", "core.quotePath=false")
_CREDENTIAL = lazy(r"^(ANTHROPIC_|ACTIONS_|INPUT_)|TOKEN|SECRET|PASSWORD|API_?KEY|PRIVATE_KEY")
# These let a child change later steps of the job, which do hold credentials.
_JOB_FILES = {"GITHUB_ENV", "GITHUB_PATH", "GITHUB_OUTPUT", "GITHUB_STATE"}


class GitError(HarnessError):
    pass


class PartialClone(GitError):
    """No verdict can be trusted, since any other file may be missing too."""

    def __init__(self, what: str) -> None:
        super().__init__(
            f"{what}: this is a sparse or partial checkout, and git could not fetch the files that "
            "it lacks. In a workflow, take 'sparse-checkout' and 'filter' out of actions/checkout; "
            "elsewhere, run 'git sparse-checkout disable'."
        )


def git(root: Path, *args: str, stdin: bytes = b"", env: Mapping[str, str] | None = None) -> bytes:
    """Git's output. `env` is added to the environment."""
    whole = {**os.environ, **env} if env else None
    try:
        done = capture([*GIT, "-C", str(root), *args], stdin=stdin, env=whole)
    except FileNotFoundError:
        raise GitError("git is not installed, or is not on PATH.") from None
    if done.returncode and b"from promisor remote" in done.stderr:
        raise PartialClone(f"git {args[0]} failed")
    if done.returncode:
        raise GitError(f"git {args[0]} failed: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout


def ask_git(root: Path, *args: str) -> str | None:
    """Git's answer as stripped text, or None when it has none."""
    try:
        return git(root, *args).decode(errors="replace").strip()
    except GitError:
        return None


def child_environment() -> dict[str, str]:
    """The environment for a process that runs repository code: no token, no key."""
    return {
        name: value
        for name, value in os.environ.items()
        if name not in _JOB_FILES and not _CREDENTIAL.search(name.upper())
    }
