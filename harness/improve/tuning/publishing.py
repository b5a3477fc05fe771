"""With --publish: one pull request for each new version."""

import datetime
from collections.abc import Sequence

from harness.improve.selfmodel.publishing import closed_tree
from harness.improve.tuning.history import History
from harness.improve.tuning.run import Offered
from harness.improve.workspace import LearningWorkspace
from harness.publish.bot import Bot, Idea, Offer, Result, offer
from harness.records.adaptations import Adaptation, Tuned, read_adaptation
from harness.records.reviews import short_id
from harness.report.tuning import pull_body, pull_title

TOPIC = "tune"
QUIET = datetime.timedelta(days=28)  # after a person closes one


def _key(made: Adaptation) -> str:
    return f"{made.agent}-{made.version}-{short_id(made.text)}"


def _about(old: Offer) -> tuple[str, int]:
    agent, _, version = old.key.rpartition("-")[0].rpartition("-")
    return agent, int(version) if version.isdigit() else 0


def _is_live(workspace: LearningWorkspace, old: Offer) -> bool:
    agent, version = _about(old)
    return old.state == "open" and version > History(workspace, agent).current.version


def offered(bot: Bot, workspace: LearningWorkspace, agent: str) -> Offered:
    mine = [old for old in bot.offers(TOPIC) if _about(old)[0] == agent]
    closed = [old for old in mine if old.state == "declined"]
    if live := next((old for old in mine if _is_live(workspace, old)), None):
        return Offered(busy=f"#{live.number} is open")
    if closed and closed[-1].closed_at >= (workspace.today - QUIET).isoformat():
        return Offered(busy=f"#{closed[-1].number} was closed in the last {QUIET.days} days")
    pulls = (old for old in closed if old.is_pull)
    return Offered([read_adaptation(closed_tree(bot, old), *_about(old)) for old in pulls])


def publish_versions(
    bot: Bot, workspace: LearningWorkspace, results: Sequence[Tuned]
) -> list[Result]:
    written = workspace.written
    ideas = [
        Idea(_key(made), pull_title(made), pull_body(tuned), {made.path: written[made.path]})
        for tuned in results
        if (made := tuned.decision.adaptation)
    ]
    # An open one is not made again, so its absence from `ideas` must not close it.
    waiting = any(_is_live(workspace, old) for old in bot.offers(TOPIC))
    return offer(bot, TOPIC, ideas, complete=not waiting)
