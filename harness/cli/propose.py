"""Turn recurring lessons and drift into small, tested changes.

  harness propose              show each proposal, with its evidence and its diff
  harness propose --apply ID   make one of them in the work tree
  harness propose --publish    keep one pull request open for each, up to max_open_pulls

Each is tried in a scratch copy, where your linters and `command` checks may run.
"""

import argparse

from harness.cli import output
from harness.cli.options import add_flag, add_format
from harness.errors import HarnessError
from harness.propose.applying import apply_proposal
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
    if args.apply:
        changed = apply_proposal(args.root, args.apply, output.warn)
        output.say(*(f"Changed {path}." for path in changed))
        return 0
    tree = WorkTree(args.root)
    result = propose(tree, load_ledger(args.root))
    output.warn(*result.warnings)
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


def _show(tree: Tree, result: Proposals, form: str) -> None:
    output.show(
        form,
        text=lambda: proposals_text(tree, result.proposals, result.held, output.paint()),
        json=lambda: proposals_json(result.proposals, result.held),
        markdown=lambda: proposals_markdown(result.proposals, result.held),
    )
