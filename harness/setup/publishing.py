"""`init --publish`: open the pull request as the person who runs it. The clone stays as it is."""

from pathlib import Path
from typing import NamedTuple

from harness.errors import HarnessError
from harness.github.client import GitHub, connect_person
from harness.github.pulls import find_or_open_pull
from harness.github.remote import find_remote, home_remote
from harness.publish.commits import tree_with
from harness.records.harness_md import LOCATIONS
from harness.repo.branches import default_branch
from harness.repo.command import ask_git, git
from harness.setup.plan import Plan
from harness.setup.report import TITLE

BRANCH = "set-up-harness"


class Destination(NamedTuple):
    github: GitHub
    base: str


def destination(root: Path) -> Destination:
    """Raises HarnessError before any question is asked, for whatever would stop the publishing."""
    by_hand = "run init without --publish, and open the pull request yourself."
    if home_remote(root) != find_remote(root):
        raise HarnessError(
            f"`origin` is a fork. Use a clone of the repository itself, or {by_hand}"
        )
    if not (github := connect_person(root)):
        raise HarnessError(
            "--publish needs an `origin` on GitHub, and a token: run 'gh auth login', or set "
            f"GH_TOKEN. Or {by_hand}"
        )
    changed = ask_git(root, "status", "--porcelain", "--untracked-files=no")
    if changed or ask_git(root, "status", "--porcelain", "--", *LOCATIONS):
        raise HarnessError(f"There are uncommitted changes. Stash them, or {by_hand}")
    base = default_branch(root)
    if ask_git(root, "merge-base", "--is-ancestor", "HEAD", f"origin/{base}") is None:
        raise HarnessError(
            f"This checkout has commits that origin/{base} lacks, which would be published too. "
            f"Run 'git switch --detach origin/{base}' first."
        )
    return Destination(github, base)


def publish(plan: Plan, to: Destination, body: str) -> str:
    """Gives a line for the user. After a failure, the same call finishes the work."""
    root, ref = plan.original.root, f"refs/heads/{BRANCH}"
    tree = tree_with(root, "HEAD", {path: plan.tree.read_bytes(path) for path in plan.changed()})
    if not git(root, "ls-remote", "origin", ref):
        signed = ask_git(root, "config", "--type=bool", "commit.gpgSign") == "true"
        commit = git(root, "commit-tree", *["-S"] * signed, "-p", "HEAD", "-m", TITLE, tree)
        git(
            root,
            "push",
            "--quiet",
            "--no-follow-tags",
            "origin",
            f"{commit.decode().strip()}:{ref}",
        )
    else:
        git(root, "fetch", "--quiet", "--no-tags", "origin", ref)
        if ask_git(root, "rev-parse", "FETCH_HEAD^{tree}") != tree:
            raise HarnessError(
                f"The branch {BRANCH} is on GitHub already, with other files, and was left alone. "
                f"To start again, run 'git push origin --delete {BRANCH}'."
            )
    url, opened = find_or_open_pull(to.github, BRANCH, to.base, TITLE, body)
    return f"Opened {url}" if opened else f"It is open already: {url}"
