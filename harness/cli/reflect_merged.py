"""The options and the output of `harness reflect --merged`."""

import argparse
import re
from datetime import UTC, datetime, timedelta

from harness.cli.options import add_flag
from harness.cli.output import say, tell, warn
from harness.errors import HarnessError
from harness.text.escape import counted

_OWN = ("merged", "since", "publish", "directory", "root", "run")


def configure(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("from closed pull requests")
    add_flag(group, "--merged", "read those closed since the last run")
    group.add_argument("--since", metavar="WHEN", help="look further back: 90d, 12w or 2026-03-01")
    add_flag(group, "--publish", "commit them, and write the ledger")


def wanted(args: argparse.Namespace) -> bool:
    if not args.merged and (args.publish or args.since is not None):
        raise HarnessError("--since and --publish need --merged.")
    return bool(args.merged)


def run(args: argparse.Namespace) -> int:
    from harness.publish.bot import connect_bot
    from harness.publish.bot.state import connect_reader
    from harness.reflect.merged.run import gather, publish

    if other := next((k for k, v in vars(args).items() if v and k not in _OWN), None):
        raise HarnessError(f"--{other.replace('_', '-')} does not go with --merged.")
    since = None if args.since is None else _moment(args.since)
    bot = connect_bot(args.root) if args.publish else connect_reader(args.root)
    found = gather(bot, since)
    warn(*found.warnings)
    if args.publish:
        told = publish(bot, found)
        say(*found.files)
    else:
        told = "nothing was written; --publish commits the reflections, and writes the ledger."
        for path, text in found.files.items():
            say(path, *text.split("\n"))
    read = counted(len(found.pulls), "closed pull request")
    tell(f"read {read}, with {counted(len(found.files), 'new reflection')}.")
    if told:
        tell(told)
    if found.waiting:
        tell(f"the next run goes on with {counted(found.waiting, 'more pull request')}.")
    if found.faults:
        raise HarnessError("\n".join(found.faults))
    return 0


def _moment(text: str) -> datetime:
    if span := re.fullmatch(r"(\d{1,4})(?: ?(d|w|day|week)s?)?", text.strip().lower()):
        days = int(span[1]) * (7 if span[2] in ("w", "week") else 1)
        return datetime.now(UTC).replace(microsecond=0) - timedelta(days=days)
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise HarnessError(
            f"--since cannot be '{text}'. Write days, weeks or a date: 90d, 12w or 2026-03-01."
        ) from None
    moment = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    if moment > datetime.now(UTC):
        raise HarnessError(f"--since {text} is in the future.")
    return moment
