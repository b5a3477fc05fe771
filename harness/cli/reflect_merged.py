"""The options and the output of `harness reflect --merged`."""

import argparse
import re
import sys
from datetime import UTC, datetime, timedelta

from harness.errors import HarnessError
from harness.text.escape import counted, printable

_DAYS = {"": 1, "d": 1, "day": 1, "w": 7, "week": 7}
_OWN = ("merged", "since", "publish", "directory", "root", "run")


def configure(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("from closed pull requests")
    group.add_argument("--merged", action="store_true", help="read those closed since the last run")
    group.add_argument("--since", metavar="WHEN", help="look further back: 90d, 12w or 2026-03-01")
    group.add_argument("--publish", action="store_true", help="commit them, and write the ledger")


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
    harvest = gather(bot, since)
    _tell(*(f"warning: {warning}" for warning in harvest.warnings))
    if args.publish:
        told = publish(bot, harvest)
        sys.stdout.writelines(f"{printable(path)}\n" for path in harvest.files)
    else:
        told = "nothing was written; --publish commits the reflections, and writes the ledger."
        for path, text in harvest.files.items():
            sys.stdout.writelines(f"{printable(line)}\n" for line in (path, *text.split("\n")))
    read = counted(len(harvest.pulls), "closed pull request")
    _tell(f"read {read}, with {counted(len(harvest.files), 'new reflection')}.", told)
    if harvest.waiting:
        _tell(f"the next run goes on with {counted(harvest.waiting, 'more pull request')}.")
    if harvest.faults:
        raise HarnessError("\n".join(harvest.faults))
    return 0


def _moment(text: str) -> datetime:
    span = re.fullmatch(r"(\d{1,4}) ?(d|w|day|week|)s?", text.strip().lower())
    if span and (span[2] or text.strip().isdigit()):
        days = int(span[1]) * _DAYS[span[2]]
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


def _tell(*lines: str) -> None:
    sys.stderr.writelines(f"harness: {printable(line)}\n" for line in lines if line)
