"""Where reflections are kept: on the default branch, or in one pull request where it refuses."""

import re
from collections.abc import Mapping

from harness.publish.bot import Bot, roll, rolling_tree
from harness.publish.bot.model import branch_name
from harness.publish.bot.rolling import KEY
from harness.publish.commits import (
    PushFailed,
    branch_tip,
    commit_tree,
    read_commit,
    tree_with,
    update_branch,
)
from harness.records.reflections import FOLDER
from harness.repo.tree import CommitTree, Tree
from harness.text.escape import counted

TOPIC = "reflections"
BRANCH = branch_name(TOPIC, KEY)

_TITLE = "Record what recent pull requests taught"
_BODY = (
    "The default branch takes no direct push, so new reflections gather here. They come from "
    "pull request descriptions, review comments that led to a change, violations and waivers.\n\n"
    "There is no hurry: `harness propose --publish` reads them while they wait. "
    "To drop one, delete its file on this branch."
)


def with_all_reflections(bot: Bot) -> CommitTree:
    """The commit that is checked out, with the reflections that were added since, or that wait."""
    here = bot.tree
    files: dict[str, bytes | None] = {}
    for tree in (rolling_tree(bot, TOPIC), read_commit(bot.root, branch_tip(bot.root, bot.base))):
        files |= {path: tree.read_bytes(path) for path in tree.under(FOLDER) if path not in here}
    if not files:
        return here
    whole = tree_with(bot.root, bot.head, files)
    return CommitTree(bot.root, commit_tree(bot.root, whole, [bot.head], _TITLE))


def names_in(tree: Tree) -> set[str]:
    """Without the date, which differs when a pull request is opened and closed again."""
    return set(map(_name, tree.under(FOLDER)))


def _name(path: str) -> str:
    return re.sub(r"^.*/\d{4}-\d\d-\d\d-|\.md$", "", path)


def save(bot: Bot, files: Mapping[str, str]) -> str:
    """Says where they went. With no files, it only tends the rolling pull request."""

    def missing(branch: Tree) -> dict[str, str]:
        known = names_in(branch)  # another run may have got there first
        return {path: text for path, text in files.items() if _name(path) not in known}

    told, number = "", counted(len(files), "reflection")
    if files:
        try:
            update_branch(bot.root, bot.base, missing, f"Record {number}")
        except PushFailed as refusal:
            if not refusal.by_rule:
                raise
            return str(roll(bot, TOPIC, _TITLE, _BODY, files))
        told = f"committed {number} to {bot.base}."
    if branch_tip(bot.root, BRANCH):
        result = roll(bot, TOPIC, _TITLE, _BODY, {})
        if result.action in ("opened", "updated", "closed"):
            return f"{told} {result}".strip()
    return told
