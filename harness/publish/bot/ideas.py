"""One pull request for each idea."""

from collections.abc import Iterable, Iterator, Sequence

from harness.publish.bot.branch import Branch, changed_tree
from harness.publish.bot.issue import Patch, keep_patches, report_patch
from harness.publish.bot.model import Idea, Offer, Result, branch_name, fingerprints, slug
from harness.publish.bot.pull import open_pull, pull_text
from harness.publish.bot.state import Bot
from harness.publish.commits import branch_tip, tree_of
from harness.publish.refusals import Refused
from harness.records.reflections import FOLDER
from harness.records.settings import load_settings
from harness.repo.command import ask_git


def offer(
    bot: Bot,
    topic: str,
    ideas: Iterable[Idea],
    *,
    complete: bool = True,
    refresh_only: bool = False,
) -> list[Result]:
    """Make a topic's open pull requests match these ideas, which come best first.

    `topic` is a lower-case word; the branches are `harness/<topic>/<key>`. At most
    `max_open_pulls` (a setting) are open for it. Those that this token cannot open go to one issue.

    An open one whose idea is gone is closed, so pass `complete=False` when any part of the scan
    failed or was skipped. With `refresh_only`, only those in conflict are updated or closed.
    """
    limit = load_settings(bot.tree).max_open_pulls
    complete = complete and _is_current(bot)
    unchanged = tree_of(bot.root, bot.head)
    trees = [(idea, changed_tree(bot, bot.head, idea.files)) for idea in ideas]
    wanted = [(idea, tree) for idea, tree in trees if tree != unchanged]
    due = conflicted(bot, topic) if refresh_only else bot.open_pulls(topic)
    matched = _match([idea for idea, _ in wanted], bot.open_pulls(topic))
    gone = [old for old in due if old not in matched.values()]
    results = list(_withdraw(bot, gone)) if complete else []
    patches: list[Patch] = []
    for index, (idea, tree) in enumerate(wanted):
        old = matched.get(index)
        if refresh_only and old not in due:
            continue
        if old:
            results.append(_update(bot, old, idea, tree))
            continue
        outcome = _open(bot, topic, idea, tree, len(bot.open_pulls(topic)) + len(patches) < limit)
        if isinstance(outcome, Patch):
            patches.append(outcome)
        else:
            results.append(outcome)
    if refresh_only:
        return results
    return results + keep_patches(bot, topic, patches, complete=complete)


def conflicted(bot: Bot, topic: str) -> list[Offer]:
    """The open pull requests that no longer merge, and that the bot may rewrite."""
    branches = ((old, Branch(bot, old.branch)) for old in bot.open_pulls(topic) if old.digest)
    return [old for old, branch in branches if branch.untouched and not branch.merged]


def _is_current(bot: Bot) -> bool:
    """What was merged after the checkout is unknown to the scan. A new reflection ends no idea."""
    tip = branch_tip(bot.root, bot.base) or bot.head
    same = ("diff-tree", "-r", "--quiet", bot.head, tip, "--", f":(top,exclude){FOLDER}/")
    return ask_git(bot.root, *same) is not None


def _match(ideas: Sequence[Idea], offers: Sequence[Offer]) -> dict[int, Offer]:
    """Each idea's open pull request, by the idea's index. Keys are matched before evidence."""
    found: dict[int, Offer] = {}
    for same in (_same_key, _same_evidence):
        for index, idea in enumerate(ideas):
            free = (old for old in offers if old not in found.values() and same(idea, old))
            if index not in found and (old := next(free, None)):
                found[index] = old
    return found


def _same_key(idea: Idea, old: Offer) -> bool:
    return slug(idea.key) == old.key


def _same_evidence(idea: Idea, old: Offer) -> bool:
    items = fingerprints(idea.evidence)
    return 2 * len(items & old.evidence) > min(len(items), len(old.evidence))


def _answer(bot: Bot, topic: str, idea: Idea) -> Result | None:
    """What people have said to this idea already. A merge that was reverted is an answer too."""
    closed = [old for old in bot.offers(topic) if old.state in ("declined", "merged")]
    if idea.recurring:
        closed = [old for old in closed if old.state == "declined" and _same_key(idea, old)]
        if not fingerprints(idea.evidence) <= {item for old in closed for item in old.evidence}:
            return None
    for old in reversed(closed):
        # After a merge, the same evidence may well support a next step.
        if _same_key(idea, old) or (old.state == "declined" and _same_evidence(idea, old)):
            return Result(idea.key, "merged" if old.state == "merged" else "declined", old.url)
    return None


def _open(bot: Bot, topic: str, idea: Idea, tree: str, room: bool) -> Result | Patch:
    if answer := _answer(bot, topic, idea):
        return answer
    if not room:
        return Result(idea.key, "waiting")
    key = slug(idea.key)
    branch = Branch(bot, branch_name(topic, key))
    closed = branch.last_use()
    if answer := _answer(bot, topic, idea):  # one that was opened under another name
        return answer
    text = pull_text(bot, topic, key, idea)
    pushed = False
    try:
        if closed:
            branch.start_again(closed, tree, text.title)
        elif branch.merged != tree:
            if not branch.replaceable:
                return Result(idea.key, "left")
            branch.replace(tree, text.title)
        pushed = True
        return Result(idea.key, "opened", open_pull(bot, branch, text))
    except Refused as why:
        return Patch(key, idea, tree, why, pushed)


def _update(bot: Bot, old: Offer, idea: Idea, tree: str) -> Result:
    branch = Branch(bot, old.branch)
    if not old.digest or not branch.tip or not branch.replaceable:
        return Result(idea.key, "left", old.url)
    if idea.steady and branch.merged:
        return Result(idea.key, "unchanged", old.url)
    text = pull_text(bot, old.topic, old.key, idea)
    try:
        # A push restarts the checks and may dismiss a review, so a moved base is no reason for one.
        if pushed := branch.merged != tree:
            branch.replace(tree, text.title)
        edited = bot.edit(old, text)
    except Refused as why:  # an issue beside the open pull request would offer the idea twice
        return report_patch(bot, old.topic, Patch(old.key, idea, tree, why))._replace(url=old.url)
    return Result(idea.key, "updated" if edited or pushed else "unchanged", old.url)


def _withdraw(bot: Bot, offers: Sequence[Offer]) -> Iterator[Result]:
    why = "the change is no longer needed, or its evidence is gone."
    for old in offers:
        branch = Branch(bot, old.branch)
        if old.digest and branch.untouched and bot.withdraw(old, why):
            branch.delete()
            yield Result(old.key, "closed", old.url)
