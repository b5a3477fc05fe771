"""Run git, and keep credentials away from child processes."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from harness.errors import HarnessError
from harness.repo.children import capture
from harness.text.regex import lazy

# A file system monitor is a program named by the repository's own config.
GIT = ("git", "-c", "core.fsmonitor=false", "-c", "core.quotePath=false")
OFFLINE = {"GIT_NO_LAZY_FETCH": "1"}  # a partial clone would go to the network for each old file
_CREDENTIAL = lazy(r"^(ANTHROPIC_|ACTIONS_|INPUT_)|TOKEN|SECRET|PASSWORD|API_?KEY|PRIVATE_KEY")
_TRUST_COMMAND = lazy(r"git config --global --add safe\.directory .*")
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


class ForeignRepository(HarnessError):
    """Not a GitError, which callers take for "git has no answer" and carry on."""


def trust_workspace() -> None:
    """In a container job or on a self-hosted runner, another user may own the job's checkout.

    actions/checkout trusts it only for its own run. The setting lasts as long as this process.
    """
    workspace = os.environ.get("GITHUB_WORKSPACE")
    if os.environ.get("GITHUB_ACTIONS") == "true" and workspace:
        os.environ.update(git_settings([("safe.directory", Path(workspace).resolve().as_posix())]))


def git_settings(settings: Sequence[tuple[str, str]]) -> dict[str, str]:
    """The variables that give git these settings, after those that the environment has."""
    count = os.environ.get("GIT_CONFIG_COUNT") or "0"
    if not count.strip().isdecimal():
        raise HarnessError(f"GIT_CONFIG_COUNT is '{count}', and git needs a number there.")
    env = {"GIT_CONFIG_COUNT": str(int(count) + len(settings))}
    for number, (key, value) in enumerate(settings, int(count)):
        env |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
    return env


def git(root: Path, *args: str, stdin: bytes = b"", env: Mapping[str, str] | None = None) -> bytes:
    """Git's output. `env` is added to the environment."""
    whole = {**os.environ, **env} if env else None
    try:
        done = capture([*GIT, "-C", str(root), *args], stdin=stdin, env=whole)
    except FileNotFoundError:
        raise GitError("git is not installed, or is not on PATH.") from None
    if not done.returncode:
        return done.stdout
    errors = done.stderr.decode(errors="replace").strip()
    if "from promisor remote" in errors:
        raise PartialClone(f"git {args[0]} failed")
    # Git's words are translated, but the command that it suggests is not.
    if remedy := _TRUST_COMMAND.search(errors):
        raise ForeignRepository(
            f"git refuses to work in {root}, because the repository belongs to another user. "
            f"If you trust that user, run: {remedy[0]}"
        )
    raise GitError(f"git {args[0]} failed: {errors}")


def ask_git(root: Path, *args: str) -> str | None:
    """Git's answer as stripped text, or None when it has none."""
    try:
        return git(root, *args).decode(errors="replace").strip()
    except GitError:
        return None


def is_shallow(root: Path) -> bool | None:
    """None outside a repository."""
    answer = ask_git(root, "rev-parse", "--is-shallow-repository")
    return None if answer is None else answer == "true"


def child_environment() -> dict[str, str]:
    """The environment for a process that runs repository code: no token, no key."""
    return {
        name: value
        for name, value in os.environ.items()
        if name not in _JOB_FILES and not _CREDENTIAL.search(name.upper())
    }
