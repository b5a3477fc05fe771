"""Sweep for what no single pull request breaks: stale references, dead settings and more.

  harness gc                  run the rules that are due
  harness gc --all --fix      run every rule, and repair what can be repaired
  harness gc --dismiss g1a2b3c4 --reason "The release job makes that file."

Exit 0: no finding. Exit 1: findings. Exit 2: a rule broke down, and the rest found nothing.
With --publish, fixes go to a pull request and findings to an issue, and the job does not fail.
Findings in tests, examples and the like open no issue: they are only in the report.
"""

import argparse

from harness.cli import output
from harness.cli.options import add_flag, add_format
from harness.errors import HarnessError
from harness.gc.dismissals import DISMISSALS, dismiss, load_dismissals
from harness.gc.fixes import apply_fixes
from harness.gc.model import Sweep
from harness.gc.report import sweep_json, sweep_markdown, sweep_sarif, sweep_text
from harness.gc.run import find_by_key, local_context, sweep
from harness.records.gc_runs import Reported


def configure(parser: argparse.ArgumentParser) -> None:
    add_flag(parser, "--all", "run every rule, due or not")
    add_flag(parser, "--fix", "apply the fixes of auto_fix rules")
    add_flag(parser, "--publish", "offer the fixes in a PR, and the rest in an issue")
    parser.add_argument("--dismiss", metavar="KEY", help="never report this finding again")
    parser.add_argument("--reason", metavar="TEXT", help="with --dismiss: why")
    add_format(parser, "sarif")


def run(args: argparse.Namespace) -> int:
    if args.dismiss is not None or args.reason is not None:
        return _dismiss(args)
    if args.publish:
        return _publish(args)
    context = local_context(args.root, output.warn)
    result = sweep(context, everything=args.all)
    _show(result, apply_fixes(context, result) if args.fix else [], args.format)
    output.warn(*result.warnings)
    return result.exit_code


def _publish(args: argparse.Namespace) -> int:
    from harness.gc.publishing import publish, scheduled_context
    from harness.publish.bot import connect_bot
    from harness.publish.pull_outputs import write_summary

    bot = connect_bot(args.root)
    context = scheduled_context(bot)
    result = sweep(context, everything=args.all)
    _show(result, [], args.format)
    write_summary(f"{sweep_markdown(result)}\n", result.warnings.append)
    for outcome in publish(bot, context, result):
        output.tell(outcome)
    output.warn(*result.warnings)
    return 0


def _dismiss(args: argparse.Namespace) -> int:
    key, reason = (args.dismiss or "").strip("[]` ").lower(), (args.reason or "").strip()
    if not key or not reason or args.fix or args.publish:
        raise HarnessError("--dismiss KEY and --reason TEXT go together, and with no other action.")
    context = local_context(args.root, output.warn)
    if key in load_dismissals(context.tree):
        output.tell(f"{key} is dismissed already.")
        return 0
    if not (finding := find_by_key(context, key)):
        raise HarnessError(
            f"no finding has the key '{key}'. If it is from the issue, run 'git fetch' first."
        )
    dismiss(args.root, finding, reason)
    output.tell(f"dismissed {key} in {DISMISSALS}. Commit that file.")
    return 0


def _show(result: Sweep, fixed: list[Reported], form: str) -> None:
    output.show(
        form,
        text=lambda: sweep_text(result, fixed, output.paint()),
        json=lambda: sweep_json(result, fixed),
        markdown=lambda: sweep_markdown(result, fixed),
        sarif=lambda: sweep_sarif(result),
    )
