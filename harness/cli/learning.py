"""What `digest` and `tune` share: where they work, and where their results go."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from harness.improve.selfmodel.outcomes import Record, read_record
from harness.improve.workspace import LearningWorkspace
from harness.records.ledger import load_ledger
from harness.repo.tree import WorkTree
from harness.text.escape import printable

if TYPE_CHECKING:
    from harness.publish.bot import Bot


@contextmanager
def working(
    command: str, args: argparse.Namespace
) -> Iterator[tuple[LearningWorkspace, Record, "Bot | None"]]:
    if args.publish:
        from harness.improve.selfmodel.publishing import current_ledger, open_workspace
        from harness.publish.bot import connect_bot

    bot = connect_bot(args.root) if args.publish else None
    workspace = (
        open_workspace(command, bot) if bot else LearningWorkspace(command, WorkTree(args.root))
    )
    try:
        with workspace:
            ledger = current_ledger(bot, workspace) if bot else load_ledger(args.root)
            yield workspace, read_record(workspace, ledger), bot
    finally:
        for warning in workspace.warnings:
            tell(f"warning: {warning}")


def finish(command: str, workspace: LearningWorkspace, bot: "Bot | None") -> None:
    if bot:
        from harness.improve.selfmodel.publishing import publish_rolling
        from harness.publish.ledger import record_runs

        record_runs(workspace.root, command, workspace.runs)
        result = publish_rolling(bot, workspace)
        if result.url or result.action != "unchanged":
            tell(str(result._replace(key="the rolling pull request")))
    elif workspace.written:
        tell(f"wrote {', '.join(workspace.written)}.")


def summarise(workspace: LearningWorkspace, text: str) -> None:
    """Add to the job's summary, which in the weekly workflow is the weekly report."""
    from harness.publish.pull_outputs import write_summary

    write_summary(f"{text}\n", workspace.warn)


def tell(message: str) -> None:
    sys.stderr.write(f"harness: {printable(message)}\n")
