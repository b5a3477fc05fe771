"""Which branch pull requests go to."""

import json
import os
import re
from pathlib import Path

from harness.repo.command import ask_git
from harness.repo.tree import Tree, per_tree

_USUAL = ("main", "master", "develop", "development", "dev", "trunk")
_REMOTE, _LOCAL = "refs/remotes/origin/", "refs/heads/"
_FILTER = r"(?m)^\s*branches:(.*(?:\n\s*(?:- |#).*)*)"


def default_branch(root: Path) -> str:
    """From the Actions event, else origin/HEAD, else the branches and what workflows filter on."""
    if named := _from_event():
        return named
    listing = ask_git(root, "for-each-ref", "--format=%(refname) %(symref)", _LOCAL, _REMOTE) or ""
    targets = dict(line.partition(" ")[::2] for line in listing.splitlines())
    if head := targets.get(f"{_REMOTE}HEAD"):
        return head.removeprefix(_REMOTE)
    refs = {ref.removeprefix(_LOCAL).removeprefix(_REMOTE): ref for ref in targets}
    refs.pop("HEAD", None)
    usual = [name for name in _USUAL if name in refs]
    if usual == ["main", "master"] or len(usual) == 1:
        return usual[0]
    if usual:
        # Each speaks for itself, so that a change on another branch cannot move the answer.
        return next((name for name in usual if name in _filtered_on(root, refs[name])), usual[0])
    if wanted := _filtered_on(root, "HEAD"):
        return next((name for name in (*_USUAL, *refs) if name in wanted), "main")
    return next(iter(refs)) if len(refs) == 1 else "main"


@per_tree
def default_branch_of(tree: Tree) -> str:
    return default_branch(tree.root)


def _filtered_on(root: Path, ref: str) -> set[str]:
    """The words under `branches:` in a commit's workflows."""
    plain = ("-hI", "--no-color", "--no-line-number", "--no-column")
    text = ask_git(root, "grep", *plain, "-e", "", ref, "--", ".github/workflows")
    lists = "\n".join(re.findall(_FILTER, text or ""))
    return set(re.findall(r"\w[\w./-]*", re.sub("#.*", "", lists)))


def _from_event() -> str | None:
    try:
        event = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
        return str(event["repository"]["default_branch"])
    except (KeyError, TypeError, OSError, ValueError):
        return None
