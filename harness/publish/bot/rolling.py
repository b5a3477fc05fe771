"""One pull request that gathers changes from run to run, and whose files later steps can read."""

from harness.errors import HarnessError
from harness.publish.bot.branch import Branch, changed_tree
from harness.publish.bot.issue import Patch, keep_patches, report_patch
from harness.publish.bot.model import Idea, Result, branch_name
from harness.publish.bot.pull import open_pull, pull_text
from harness.publish.bot.state import Bot
from harness.publish.commits import tree_of, tree_with
from harness.publish.refusals import Refused, skip
from harness.repo.command import git
from harness.repo.overlay import Files
from harness.repo.tree import CommitTree
from harness.text.escape import markdown

KEY = "rolling"


def rolling_tree(bot: Bot, topic: str) -> CommitTree:
    """The default branch as it would be with the topic's rolling pull request merged.

    It has people's edits to that branch. In a conflict, the default branch's file wins. What
    was in a pull request that has been closed is gone.
    """
    branch = Branch(bot, branch_name(topic, KEY))
    spent = not branch.tip or branch.last_use()
    return CommitTree(bot.root, bot.head if spent else _view(bot, branch))


def roll(bot: Bot, topic: str, title: str, body: str, files: Files) -> Result:
    """Write these files over `rolling_tree`, and keep one pull request open for the whole.

    Use a topic that `offer` does not use. Where a person has pushed, a commit is added on top;
    if their branch is in conflict, this raises HarnessError and writes nothing. After a close, a
    new pull request needs some file that differs from those closed. With no files, it only
    refreshes a branch in conflict, and opens the pull request that an earlier run could not.

    Where the branch takes no push, the files are kept nowhere, and the topic joins `bot.unsaved`:
    the caller must then make them again in its next run.
    """
    branch = Branch(bot, branch_name(topic, KEY))
    closed = branch.last_use() if branch.tip else None
    unchanged = tree_of(bot.root, bot.head)
    tree = changed_tree(bot, unchanged if closed else _view(bot, branch), files)
    current = next(iter(bot.open_pulls(topic)), None)
    if not closed and not branch.merged and not branch.untouched:
        if not files:
            return Result(topic, "left")
        raise HarnessError(
            f"{branch.name} has a person's commits and a conflict with {bot.base}. "
            "Resolve the conflict, or close its pull request."
        )
    if tree == unchanged:
        keep_patches(bot, topic, [], complete=True)
        if not current or not current.digest or not branch.untouched:
            return Result(topic, "unchanged")
        done = bot.withdraw(current, "nothing is left in it.")
        return Result(topic, "closed" if done else "refused", current.url)
    idea = Idea(KEY, title, body, files, _contents(bot, tree))
    if not current and bot.declined(topic, idea.evidence) == set(idea.evidence):
        return Result(topic, "declined")
    text = pull_text(bot, topic, KEY, idea)
    try:
        pushed = bool(closed) or tree != branch.merged
        if closed:
            branch.start_again(closed, tree, text.title)
        elif pushed:
            write = branch.replace if branch.replaceable else branch.extend
            write(tree, text.title)
    except Refused as why:
        # No issue: each command that adds to the branch would replace the other's patch in it.
        bot.unsaved.add(topic)
        return report_patch(bot, topic, Patch(KEY, idea, tree, why))._replace(key=topic)
    try:
        url = current.url if current else open_pull(bot, branch, text)
        edited = current and current.digest and bot.edit(current, text)
    except Refused as why:
        if current:
            skip(why, f"The new description of [{markdown(current.title)}]({current.url})")
            return Result(topic, "updated" if pushed else "unchanged", current.url)
        patch = Patch(KEY, idea, tree, why, pushed=True)
        return keep_patches(bot, topic, [patch], complete=True)[0]._replace(key=topic)
    keep_patches(bot, topic, [], complete=True)
    if not current:
        return Result(topic, "opened", url)
    return Result(topic, "updated" if edited or pushed else "unchanged", url)


def _view(bot: Bot, branch: Branch) -> str:
    if branch.merged:
        return branch.merged
    assert branch.tip
    fork = git(bot.root, "merge-base", bot.head, branch.tip).decode().strip()
    old, ours, theirs = (CommitTree(bot.root, commit) for commit in (fork, bot.head, branch.tip))
    files = {
        path: theirs.read_bytes(path)
        for path in {*old.entries, *theirs.entries}
        if theirs.entries.get(path) != old.entries.get(path) == ours.entries.get(path)
    }
    return tree_with(bot.root, bot.head, files)


def _contents(bot: Bot, tree: str) -> list[str]:
    """A string for each changed file, which names its new content."""
    rows = git(bot.root, "diff-tree", "-r", bot.head, tree).decode(errors="replace").splitlines()
    return [row.split(" ", 3)[3] for row in rows]
