"""Turn recurring lessons and drift into small, tested changes.

  harness propose              show each proposal, with its evidence and its diff
  harness propose --apply ID   make one of them in the work tree
  harness propose --publish    keep one pull request open for each, up to max_open_pulls

Each is tried in a scratch copy, where your linters and `command` checks may run.
"""

import argparse

from harness.cli import output
from harness.cli.options import add_flag, add_format
from harness.errors import HarnessError, suggest
from harness.propose.changes import apply_changes
from harness.propose.report import proposals_json, proposals_markdown, proposals_text
from harness.propose.run import Proposals, propose
from harness.records.ledger import load_ledger
from harness.repo.tree import Tree, WorkTree


def configure(parser: argparse.ArgumentParser) -> None:
    add_format(parser)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--apply", metavar="ID", help="write that proposal's changes")
    add_flag(where, "--publish", "open and update pull requests")
    add_flag(parser, "--refresh", "with --publish: touch only those in conflict")


def run(args: argparse.Namespace) -> int:
    if args.publish:
        return _publish(args)
    if args.refresh:
        raise HarnessError("--refresh needs --publish.")
    tree = WorkTree(args.root)
    result = propose(tree, load_ledger(args.root))
    output.warn(*result.warnings)
    if args.apply:
        _apply(tree, result, args.apply)
    else:
        _show(tree, result, args.format)
    return 0


def _publish(args: argparse.Namespace) -> int:
    from harness.propose.publishing import publish, summary
    from harness.publish.bot import connect_bot
    from harness.publish.pull_outputs import write_summary

    done = publish(connect_bot(args.root), refresh_only=args.refresh)
    _show(done.tree, done.found, args.format)
    output.warn(*done.found.warnings)
    output.tell(*done.results)
    write_summary(summary(done), output.tell)
    return 0


def _apply(tree: Tree, result: Proposals, name: str) -> None:
    by_id = {proposal.id: proposal for proposal in result.proposals}
    if name not in by_id:
        reason = next((f": {each.reason}" for each in result.held if each.id == name), ".")
        raise HarnessError(f"'{name}' is not proposed{reason}{suggest(name, by_id)}")
    apply_changes(tree.root, by_id[name].changes)
    output.say(*(f"Changed {path}." for path in by_id[name].changes))


def _show(tree: Tree, result: Proposals, form: str) -> None:
    output.show(
        form,
        text=lambda: proposals_text(tree, result.proposals, result.held, output.paint()),
        json=lambda: proposals_json(result.proposals, result.held),
        markdown=lambda: proposals_markdown(result.proposals, result.held),
    )
