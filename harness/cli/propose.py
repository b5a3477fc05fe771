"""Turn recurring lessons and drift into small, tested changes.

  harness propose              show each proposal, with its evidence and its diff
  harness propose --apply ID   make one of them in the work tree
  harness propose --publish    keep one pull request open for each, up to max_open_pulls

Each is tried in a scratch copy, where your linters and `command` checks may run.
"""

import argparse
import json
import sys

from harness.errors import HarnessError, suggest
from harness.propose.changes import apply_changes
from harness.propose.report import proposals_json, proposals_markdown, proposals_text
from harness.propose.run import Proposals, propose
from harness.records.ledger import load_ledger
from harness.repo.tree import Tree, WorkTree
from harness.text.escape import Paint, printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=("text", "json", "markdown"), default="text")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--apply", metavar="ID", help="write that proposal's changes")
    where.add_argument("--publish", action="store_true", help="open and update pull requests")
    parser.add_argument(
        "--refresh", action="store_true", help="with --publish: touch only those in conflict"
    )


def run(args: argparse.Namespace) -> int:
    if args.publish:
        return _publish(args)
    if args.refresh:
        raise HarnessError("--refresh needs --publish.")
    tree = WorkTree(args.root)
    result = propose(tree, load_ledger(args.root))
    for warning in result.warnings:
        _tell(f"warning: {warning}")
    if args.apply:
        _apply(tree, result, args.apply)
    else:
        sys.stdout.write(_render(tree, result, args.format))
    return 0


def _publish(args: argparse.Namespace) -> int:
    from harness.propose.publishing import publish, summary
    from harness.publish.bot import connect_bot
    from harness.publish.pull_outputs import write_summary

    done = publish(connect_bot(args.root), refresh_only=args.refresh)
    sys.stdout.write(_render(done.tree, done.found, args.format))
    for line in (*(f"warning: {each}" for each in done.found.warnings), *done.results):
        _tell(str(line))
    write_summary(summary(done), _tell)
    return 0


def _tell(message: str) -> None:
    sys.stderr.write(f"harness: {printable(message)}\n")


def _apply(tree: Tree, result: Proposals, name: str) -> None:
    by_id = {proposal.id: proposal for proposal in result.proposals}
    if name not in by_id:
        reason = next((f": {each.reason}" for each in result.held if each.id == name), ".")
        raise HarnessError(f"'{name}' is not proposed{reason}{suggest(name, by_id)}")
    apply_changes(tree.root, by_id[name].changes)
    sys.stdout.writelines(printable(f"Changed {path}.") + "\n" for path in by_id[name].changes)


def _render(tree: Tree, result: Proposals, form: str) -> str:
    if form == "json":
        return json.dumps(proposals_json(result.proposals, result.held), indent=2) + "\n"
    if form == "markdown":
        return proposals_markdown(result.proposals, result.held)
    return proposals_text(tree, result.proposals, result.held, Paint(sys.stdout))
