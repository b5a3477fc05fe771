"""What `digest` and `tune` share: where they work, and where their results go."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from harness.git.tree import WorkTree
from harness.learn.selfmodel.desk import Desk
from harness.learn.selfmodel.outcomes import Record, read_record
from harness.records.ledger import load_ledger
from harness.report.text import printable

if TYPE_CHECKING:
    from harness.publish.bot import Bot


@contextmanager
def working(command: str, args: argparse.Namespace) -> Iterator[tuple[Desk, Record, "Bot | None"]]:
    if args.publish:
        from harness.learn.selfmodel.publishing import current_ledger, open_desk
        from harness.publish.bot import connect_bot

    bot = connect_bot(args.root) if args.publish else None
    desk = open_desk(command, bot) if bot else Desk(command, WorkTree(args.root))
    try:
        with desk:
            ledger = current_ledger(bot, desk) if bot else load_ledger(args.root)
            yield desk, read_record(desk, ledger), bot
    finally:
        for warning in desk.warnings:
            tell(f"warning: {warning}")


def finish(command: str, desk: Desk, bot: "Bot | None") -> None:
    if bot:
        from harness.learn.selfmodel.publishing import publish_rolling
        from harness.publish.ledger import record_runs

        record_runs(desk.root, command, desk.runs)
        result = publish_rolling(bot, desk)
        if result.url or result.action != "unchanged":
            tell(str(result._replace(key="the rolling pull request")))
    elif desk.written:
        tell(f"wrote {', '.join(desk.written)}.")


def summarise(desk: Desk, text: str) -> None:
    """Add to the job's summary, which in the weekly workflow is the weekly report."""
    from harness.publish.pull_outputs import write_summary

    write_summary(f"{text}\n", desk.warn)


def tell(message: str) -> None:
    sys.stderr.write(f"harness: {printable(message)}\n")
