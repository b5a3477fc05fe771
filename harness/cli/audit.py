"""Show whether each declared constraint can really fail a pull request.

  harness audit                      every constraint, and every check found
  harness audit --base origin/main   fail only on what this branch weakens
  harness audit --fetch              also read workflows and actions in other repositories
  harness audit --prove              also plant each bad example and run CI's command
  harness audit --history            also find the lessons and violations that recur
  harness audit --agent --publish    weekly: keep one issue for what the agent finds unchecked

Without --prove, none of the repository's code is run. Without --fetch, nothing is downloaded.
"""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from harness.background import in_background
from harness.cli import output
from harness.cli.options import add_fetch, add_flag, add_format
from harness.cli.output import Report
from harness.errors import HarnessError
from harness.repo.branches import default_branch_of
from harness.repo.tree import WorkTree

if TYPE_CHECKING:
    from harness.audit.auditor import Opinions
    from harness.audit.model import Audit


def configure(parser: argparse.ArgumentParser) -> None:
    add_format(parser, "sarif")
    parser.add_argument("--base", metavar="REF", help="compare with the merge base of REF")
    add_flag(parser, "--allow-weakening", "with --base: a weakening is only a notice")
    add_fetch(parser)
    add_flag(parser, "--prove", "run CI's commands on the bad examples, in a copy")
    add_flag(parser, "--agent", "ask a model about what is left unknown")
    add_flag(parser, "--history", "also show what reflections and the ledger repeat")
    add_flag(parser, "--publish", "with --agent: write the job summary and the issue")


def run(args: argparse.Namespace) -> int:
    if args.allow_weakening and not args.base:
        raise HarnessError("--allow-weakening needs --base REF.")
    if args.history and args.format == "sarif":
        raise HarnessError("--history has no SARIF form. Use text, json or markdown.")
    if args.publish:
        from harness.publish.audit_run import publish_audit
        from harness.publish.bot import connect_bot

        if args.base or not args.agent:
            raise HarnessError("--publish needs --agent, and does not go with --base.")
        bot = connect_bot(args.root)
    # git answers while the audit's modules load.
    opened = in_background(lambda: _open(args.root))
    from harness.audit.run import audit
    from harness.trace.workflow.remote import fetching

    tree = opened()
    with fetching(args.root, args.fetch):
        result = _compared(args) if args.base else audit(tree)
    if args.prove:
        from harness.audit.proof import prove

        # A proof runs CI's steps, so it gets a tree into which nothing was fetched.
        result = prove(WorkTree(args.root) if args.fetch else tree, result)
    asked = None
    if args.agent:
        from harness.audit.auditor import opinions

        asked = opinions(tree, result.verdicts)
    output.warn(*result.problems, *(asked.warnings if asked else ()))
    report = _render(result, args.format, asked)
    output.write(_with_history(report, tree, result, args.format) if args.history else report)
    if args.publish and asked:
        output.tell(publish_audit(bot, result, asked, output.tell))
    return int(result.failed)


def _open(root: Path) -> WorkTree:
    tree = WorkTree(root)
    default_branch_of(tree)
    return tree


def _with_history(report: Report, tree: WorkTree, result: "Audit", form: str) -> Report:
    from harness.propose.lessons.patterns import find_patterns
    from harness.propose.lessons.report import history_json, history_markdown, history_text
    from harness.records.ledger import load_ledger

    constraints = [verdict.constraint for verdict in result.verdicts]
    history = find_patterns(tree, constraints, load_ledger(tree.root))
    output.warn(*(f"{each}; it is skipped." for each in history.skipped), *history.warnings)
    if isinstance(report, dict):
        return report | {"history": history_json(history)}
    return report + (history_text if form == "text" else history_markdown)(history)


def _compared(args: argparse.Namespace) -> "Audit":
    from harness.audit.weakening import allow, compare
    from harness.repo.diff import merge_base

    result = compare(args.root, merge_base(args.root, args.base))
    return allow(result) if args.allow_weakening else result


def _render(result: "Audit", form: str, asked: "Opinions | None") -> Report:
    """Unlike `output.show`, this imports only the renderer that is asked for."""
    if asked:
        from harness.report import opinions
    if form == "text":
        from harness.report.audit_text import audit_text

        text = audit_text(result, output.paint())
        return text + (f"\n{opinions.opinions_text(asked)}" if asked else "")
    if form == "markdown":
        from harness.report.audit_markdown import audit_markdown

        return audit_markdown(result) + (f"\n{opinions.opinions_markdown(asked)}" if asked else "")
    from harness.report.audit_data import audit_json, audit_sarif

    data = audit_json(result) if form == "json" else audit_sarif(result)
    if asked and form == "json":
        data["agent"] = opinions.opinions_json(asked)
    return data
