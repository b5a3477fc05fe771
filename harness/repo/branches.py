"""Which branch pull requests go to."""

import json
import os
from pathlib import Path

from harness.repo.command import ask_git
from harness.repo.tree import Tree, per_tree


def default_branch(root: Path) -> str:
    """From the Actions event, else origin/HEAD, else main or master."""
    if named := _from_event():
        return named
    refs = ("refs/remotes/origin/HEAD", "refs/heads/main", "refs/heads/master")
    remote = ("refs/remotes/origin/main", "refs/remotes/origin/master")
    listing = ask_git(root, "for-each-ref", "--format=%(refname) %(symref)", *refs, *remote) or ""
    targets = dict(line.partition(" ")[::2] for line in listing.splitlines())
    if head := targets.get(refs[0]):
        return head.removeprefix("refs/remotes/origin/")
    names = {ref.rpartition("/")[2] for ref in targets}
    return "master" if "master" in names and "main" not in names else "main"


@per_tree
def default_branch_of(tree: Tree) -> str:
    return default_branch(tree.root)


def _from_event() -> str | None:
    try:
        event = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
        return str(event["repository"]["default_branch"])
    except (KeyError, TypeError, OSError, ValueError):
        return None
