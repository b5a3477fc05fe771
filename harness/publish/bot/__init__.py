"""The bot's manners, for any command that offers changes. It never merges.

    bot = connect_bot(root)                 # with --publish; call it before any costly work

    # One pull request for each idea.
    results = offer(bot, "gc", [Idea(key, title, body, files)], complete=not failed_rules)

    # One issue, edited in place. None closes it.
    result = keep_issue(bot, "gc", title, body or None, evidence=ids)

    # One pull request that gathers changes from run to run.
    tree = rolling_tree(bot, "agents")      # the default branch, with what waits there
    result = roll(bot, "agents", title, body, files)

    # After a push to the default branch.
    if conflicted(bot, "gc"):
        offer(bot, "gc", scan(), refresh_only=True)

`str(result)` is a line for the user. Agent runs go to `harness.publish.ledger.record_runs`.

All state is on GitHub: a hidden first line in each body, and a seal in each commit. So after a
kill or a GitHubError the same call finishes the work, and when nothing changed it writes nothing.
Commits hold only the files that are passed in, never what a tool left in the work tree. Bodies
are redacted and cut to size here; escape other people's text with `harness.text.escape` first.
Pushes use whatever token the job has, so an App's works like the default one. A write that a
setting forbids raises nothing here: it goes to `harness.publish.refusals`, and the rest goes on.
"""

from harness.publish.bot.ideas import conflicted, offer
from harness.publish.bot.issue import keep_issue
from harness.publish.bot.model import Idea, Offer, Result
from harness.publish.bot.rolling import roll, rolling_tree
from harness.publish.bot.state import Bot, connect_bot

__all__ = [
    "Bot",
    "Idea",
    "Offer",
    "Result",
    "conflicted",
    "connect_bot",
    "keep_issue",
    "offer",
    "roll",
    "rolling_tree",
]
