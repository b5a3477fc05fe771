"""Score each agent, and change a weak one's prompt under a gate.

  harness tune                    every agent in the ledger
  harness tune --metrics FILE     any other agent's figures and feedback
  harness tune --history          the versions, and how each did
  harness tune --rollback N       restore version N; 0 is the prompt with no adaptation

Exit 1: an agent is below target. With --publish that is a pull request, and the exit code is 0.
"""

import argparse
from pathlib import Path

from harness.cli.options import add_flag, add_format
from harness.cli.output import show, tell, warn
from harness.errors import HarnessError
from harness.formats.fields import fold
from harness.improve.run import finish, open_run
from harness.improve.tuning.selection import history_of, roll_back_one, tune_each
from harness.records.metrics import load_metrics
from harness.report import tuning as report


def configure(parser: argparse.ArgumentParser) -> None:
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--metrics", metavar="FILE", help="score the agent in this JSON or YAML file")
    add_flag(mode, "--history", "show the versions and their figures")
    mode.add_argument("--rollback", metavar="N", type=int, help="restore version N")
    parser.add_argument("--agent", metavar="NAME", type=fold, help="only this agent")
    add_flag(parser, "--publish", "open pull requests, and write nothing to disk")
    add_format(parser)


def run(args: argparse.Namespace) -> int:
    if args.history and args.publish:
        raise HarnessError("--history only shows the versions. Leave out --publish.")
    with open_run("tune", args.root, args.publish, warn) as (workspace, record, bot):
        if args.history:
            history = history_of(workspace, record, args.agent)
            show(
                args.format,
                text=lambda: report.history_text(history),
                json=lambda: report.history_json(history),
                markdown=lambda: report.history_markdown(history),
            )
            return 0
        if args.rollback is not None:
            results = [roll_back_one(workspace, record, args.agent, args.rollback)]
        else:
            name = args.metrics
            source = load_metrics(Path(args.directory, name), name) if name else record
            results = tune_each(workspace, source, args.agent, bot)
        markdown = report.tuned_markdown(results)
        show(
            args.format,
            text=lambda: report.tuned_text(results),
            json=lambda: report.tuned_json(results),
            markdown=lambda: markdown,
        )
        tell(*finish("tune", workspace, bot, f"# Agents\n\n{markdown}"))
        if bot:
            from harness.improve.tuning.publishing import publish_versions

            tell(*publish_versions(bot, workspace, results))
    return int(not bot and args.rollback is None and any(tuned.scores.weak for tuned in results))
