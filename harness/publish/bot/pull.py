"""Open or update the pull request of a bot branch."""

from harness.github.client import ACTIONS_BOT
from harness.publish.bot.branch import Branch
from harness.publish.bot.model import Idea, Marker, Text, compose, fingerprints
from harness.publish.bot.state import Bot

_APPROVE = "Its checks wait until someone with write access clicks **Approve workflows to run**. "
_MANNERS = "Close it to say no. harness never overwrites what you push here, and never merges."


def pull_text(bot: Bot, topic: str, key: str, idea: Idea) -> Text:
    ending = f"---\n{_APPROVE if bot.github.login == ACTIONS_BOT else ''}{_MANNERS}"
    marker = Marker(topic, {key: fingerprints(idea.evidence)})
    return compose(marker, idea.title, idea.body, ending)


def open_pull(bot: Bot, branch: Branch, text: Text) -> str:
    """Gives its address."""
    return bot.create("pulls", {**text.fields(), "head": branch.name, "base": bot.base})


def clear_away(bot: Bot, name: str) -> None:
    """Delete the branch of a closed pull request, unless a person has worked on it."""
    branch = Branch(bot, name)
    if branch.tip and branch.untouched and branch.last_use():
        branch.delete()
