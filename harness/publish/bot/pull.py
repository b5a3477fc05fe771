"""Open or update the pull request of a bot branch."""

from harness.github.client import ACTIONS_BOT, GitHubError
from harness.publish.bot.branch import Blocked, Branch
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
    try:
        return bot.create("pulls", {**text.fields(), "head": branch.name, "base": bot.base})
    except GitHubError as error:
        if error.status != 403 or not error.refused:
            raise
        setting = "Give this job the permission `pull-requests: write`."
        if "not permitted to create" in error.reason:
            setting = (
                "Turn on **Settings > Actions > General > Allow GitHub Actions to create and "
                "approve pull requests**, or give the workflow an App's token."
            )
        raise Blocked(setting, pushed=True) from None


def clear_away(bot: Bot, name: str) -> None:
    """Delete the branch of a closed pull request, unless a person has worked on it."""
    branch = Branch(bot, name)
    if branch.tip and branch.untouched and branch.last_use():
        branch.delete()
