"""Score each agent, and change a weak one's prompt under a gate.

  harness tune                    every agent in the ledger
  harness tune --metrics FILE     any other agent's figures and feedback
  harness tune --history          the versions, and how each did
  harness tune --rollback N       restore version N; 0 is the prompt with no adaptation

Exit 1: an agent is below target. With --publish that is a pull request, and the exit code is 0.
"""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from harness.cli.learning import finish, summarise, tell, working
from harness.errors import HarnessError, suggest
from harness.formats.fields import fold
from harness.improve.selfmodel.outcomes import Record
from harness.improve.tuning.history import History
from harness.improve.tuning.run import Offered, agents_of, roll_back, tune
from harness.improve.workspace import LearningWorkspace
from harness.records.adaptations import Tuned, versions
from harness.records.metrics import load_metrics
from harness.report import tuning as report

if TYPE_CHECKING:
    from harness.publish.bot import Bot


def configure(parser: argparse.ArgumentParser) -> None:
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--metrics", metavar="FILE", help="score the agent in this JSON or YAML file")
    mode.add_argument("--history", action="store_true", help="show the versions and their figures")
    mode.add_argument("--rollback", metavar="N", type=int, help="restore version N")
    parser.add_argument("--agent", metavar="NAME", type=fold, help="only this agent")
    parser.add_argument(
        "--publish", action="store_true", help="open pull requests, and write nothing to disk"
    )
    parser.add_argument("--format", choices=("text", "json", "markdown"), default="text")


def run(args: argparse.Namespace) -> int:
    if args.history and args.publish:
        raise HarnessError("--history only shows the versions. Leave out --publish.")
    with working("tune", args) as (workspace, record, bot):
        if args.history:
            _show_history(args, workspace, record)
            return 0
        results = _results(args, workspace, record, bot)
        if args.format == "json":
            sys.stdout.write(json.dumps(report.tuned_json(results), indent=2) + "\n")
        else:
            render = report.tuned_text if args.format == "text" else report.tuned_markdown
            sys.stdout.write(render(results))
        finish("tune", workspace, bot)
        if bot:
            from harness.improve.tuning.publishing import publish_versions

            summarise(workspace, f"# Agents\n\n{report.tuned_markdown(results)}")
            for result in publish_versions(bot, workspace, results):
                tell(str(result))
    return int(not bot and args.rollback is None and any(tuned.scores.weak for tuned in results))


def _results(
    args: argparse.Namespace, workspace: LearningWorkspace, record: Record, bot: "Bot | None"
) -> list[Tuned]:
    if args.rollback is not None:
        adapted = _chosen(args, sorted(versions(workspace.tree)))
        if len(adapted) != 1:
            choose = f"Say which agent with --agent: {', '.join(adapted)}."
            raise HarnessError(choose if adapted else "No agent has an adaptation to roll back.")
        return [roll_back(workspace, adapted[0], args.rollback, record)]
    metrics = args.metrics and load_metrics(Path(args.directory, args.metrics), args.metrics)
    agents = _chosen(args, [metrics.agent] if metrics else agents_of(workspace, record))
    return [
        tune(workspace, name, metrics or record, _offered(bot, workspace, name)) for name in agents
    ]


def _offered(bot: "Bot | None", workspace: LearningWorkspace, agent: str) -> Offered:
    if not bot:
        return Offered()
    from harness.improve.tuning.publishing import offered

    return offered(bot, workspace, agent)


def _chosen(args: argparse.Namespace, known: list[str]) -> list[str]:
    if args.agent and args.agent not in known:
        hint = suggest(args.agent, known) or f" There is for: {', '.join(known) or 'none'}."
        raise HarnessError(f"There is no such record of the agent '{args.agent}'.{hint}")
    return [args.agent] if args.agent else known


def _show_history(args: argparse.Namespace, workspace: LearningWorkspace, record: Record) -> None:
    agents = _chosen(args, sorted(versions(workspace.tree)))
    history = {agent: History(workspace, agent).past(record) for agent in agents}
    if args.format == "json":
        sys.stdout.write(json.dumps(report.history_json(history), indent=2) + "\n")
    else:
        render = report.history_text if args.format == "text" else report.history_markdown
        sys.stdout.write(render(history))
