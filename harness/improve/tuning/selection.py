"""Tune, roll back or look up the agent that a person names, or else each one that is known."""

from typing import TYPE_CHECKING

from harness.errors import HarnessError, suggest
from harness.improve.selfmodel.outcomes import Record
from harness.improve.tuning.history import History
from harness.improve.tuning.run import Offered, agents_of, roll_back, tune
from harness.improve.workspace import LearningWorkspace
from harness.records.adaptations import Past, Tuned, versions
from harness.records.metrics import Metrics

if TYPE_CHECKING:
    from harness.publish.bot import Bot


def tune_each(
    workspace: LearningWorkspace, source: Record | Metrics, agent: str | None, bot: "Bot | None"
) -> list[Tuned]:
    if bot:
        from harness.improve.tuning.publishing import offered

    known = [source.agent] if isinstance(source, Metrics) else agents_of(workspace, source)
    return [
        tune(workspace, name, source, offered(bot, workspace, name) if bot else Offered())
        for name in _chosen(agent, known)
    ]


def roll_back_one(
    workspace: LearningWorkspace, record: Record, agent: str | None, version: int
) -> Tuned:
    adapted = _chosen(agent, sorted(versions(workspace.tree)))
    if len(adapted) != 1:
        choose = f"Say which agent with --agent: {', '.join(adapted)}."
        raise HarnessError(choose if adapted else "No agent has an adaptation to roll back.")
    return roll_back(workspace, adapted[0], version, record)


def history_of(
    workspace: LearningWorkspace, record: Record, agent: str | None
) -> dict[str, list[Past]]:
    adapted = _chosen(agent, sorted(versions(workspace.tree)))
    return {name: History(workspace, name).past(record) for name in adapted}


def _chosen(agent: str | None, known: list[str]) -> list[str]:
    if agent and agent not in known:
        hint = suggest(agent, known) or f" There is for: {', '.join(known) or 'none'}."
        raise HarnessError(f"There is no such record of the agent '{agent}'.{hint}")
    return [agent] if agent else known
