"""Where reflections are kept.

They go straight to the default branch, unless it refuses them or one of its checks would read
them. Then they wait on the data branch, and reach it in batches, through one pull request.
"""

import datetime
import re
from collections.abc import Mapping

from harness.audit.readers import checks_reading
from harness.publish.bot import Bot, roll, rolling_tree
from harness.publish.bot.model import branch_name
from harness.publish.bot.rolling import KEY
from harness.publish.commits import branch_tip, commit_tree, read_commit, tree_with, update_branch
from harness.publish.data_branch import data_branch_refused, read_data_branch, update_data_branch
from harness.publish.refusals import Refused
from harness.records.reflections import FOLDER
from harness.repo.tree import CommitTree, Tree, per_tree
from harness.report.badge_links import DATA_BRANCH
from harness.text.escape import counted

TOPIC = "reflections"
BRANCH = branch_name(TOPIC, KEY)
# Nothing needs them merged soon, and a weekly batch would be a pull request in every week.
BATCH = datetime.timedelta(days=28)

_TITLE = "Record what recent pull requests taught"
_BODY = (
    "These reflections come from pull request descriptions, review comments that led to a "
    "change, violations and waivers. They are offered here about once a month, because the "
    "default branch takes no direct push, or because one of your checks reads them.\n\n"
    "Merge this so that `harness brief` gives them to coding agents. There is no hurry: "
    "`harness propose --publish` reads them while they wait. "
    "To drop one, delete its file on this branch. To drop all, close this pull request."
)

Texts = Mapping[str, str | bytes]


def with_all_reflections(bot: Bot) -> CommitTree:
    """The commit that is checked out, with the reflections that were added since, or that wait."""
    files: dict[str, str | bytes] = {}
    known = names_in(bot.tree)
    newest = read_commit(bot.root, branch_tip(bot.root, bot.base))
    trees = newest, rolling_tree(bot, TOPIC), read_data_branch(bot.root)
    for branch, tree in zip((bot.base, BRANCH, DATA_BRANCH), trees, strict=True):
        new = [path for path in tree.under(FOLDER) if _name(path) not in known]
        _branches(bot.tree).update(dict.fromkeys(new, branch))
        files |= {path: tree.read_bytes(path) or b"" for path in new}
        known |= names_in(tree)
    if not files:
        return bot.tree
    whole = tree_with(bot.root, bot.head, files)
    return CommitTree(bot.root, commit_tree(bot.root, whole, [bot.head], _TITLE))


def branch_holding(bot: Bot, path: str) -> str:
    """For a link to a file of `with_all_reflections`."""
    return _branches(bot.tree).get(path, bot.base)


@per_tree
def _branches(tree: Tree) -> dict[str, str]:
    return {}


def names_in(tree: Tree) -> set[str]:
    """Without the date, which differs when a pull request is opened and closed again."""
    return set(map(_name, tree.under(FOLDER)))


def _name(path: str) -> str:
    return re.sub(r"^.*/\d{4}-\d\d-\d\d-(?=pr-\d)|\.md$", "", path)


def _files_in(tree: Tree) -> Texts:
    return {path: tree.read_bytes(path) or b"" for path in tree.under(FOLDER)}


def _missing(files: Texts, tree: Tree) -> Texts:
    known = names_in(tree)
    return {path: text for path, text in files.items() if _name(path) not in known}


def save(bot: Bot, new: Texts) -> str:
    """Says where they went. Each is written to its next place before it leaves the last one."""
    waiting = _files_in(read_data_branch(bot.root))
    files = {**waiting, **new}
    due = any(map(_is_due, files))
    if not new and not due:
        return _tend(bot)
    if not (why := _push(bot, files)):
        _clear(bot, waiting)
        return f"committed {counted(len(files), 'reflection')} to {bot.base}. {_tend(bot)}".strip()
    held = f"kept {counted(len(new), 'reflection')} on {DATA_BRANCH} for the next batch, as {why}."
    if not due and _hold(bot, new):
        return f"{held} {_tend(bot)}".strip()
    fresh = _missing(files, rolling_tree(bot, TOPIC))
    result = roll(bot, TOPIC, _TITLE, _BODY, fresh)
    if TOPIC not in bot.unsaved:
        _clear(bot, waiting)
    elif due and _hold(bot, new):
        bot.unsaved.remove(TOPIC)
    return str(result)


def _is_due(path: str) -> bool:
    oldest = datetime.datetime.now(datetime.UTC).date() - BATCH
    return path.rpartition("/")[2][:10] <= oldest.isoformat()


def _push(bot: Bot, files: Texts) -> str:
    """Why they cannot go straight to the default branch. Empty once they are there."""
    if readers := checks_reading(bot.tree, list(files)):
        return f"your checks read them ({', '.join(readers)})"
    message = f"Record {counted(len(files), 'reflection')}"
    try:
        # Another run may have got there first.
        update_branch(bot.root, bot.base, lambda branch: _missing(files, branch), message)
    except Refused:
        return f"{bot.base} takes no direct push"
    return ""


def _hold(bot: Bot, files: Texts) -> bool:
    """False where the data branch refuses them too."""
    message = f"Keep {counted(len(files), 'reflection')} for the next batch"
    update_data_branch(bot.root, lambda branch: _missing(files, branch), message)
    return not data_branch_refused()


def _clear(bot: Bot, waiting: Texts) -> None:
    if waiting:
        message = f"Pass on {counted(len(waiting), 'reflection')}"
        update_data_branch(bot.root, lambda _: dict.fromkeys(waiting), message)


def _tend(bot: Bot) -> str:
    """Refresh the pull request if it is in conflict, and close it if nothing is left in it."""
    if not branch_tip(bot.root, BRANCH):
        return ""
    result = roll(bot, TOPIC, _TITLE, _BODY, {})
    return str(result) if result.action in ("opened", "updated", "closed") else ""
