"""Sweep for what no single pull request breaks: stale references, dead settings and more.

  harness gc                  run the rules that are due
  harness gc --all --fix      run every rule, and repair what can be repaired
  harness gc --dismiss g1a2b3c4 --reason "The release job makes that file."

Exit 0: no finding. Exit 1: findings. Exit 2: a rule broke down, and the rest found nothing.
With --publish, findings go to a pull request and an issue, and do not fail the job.
"""

import argparse
import datetime
import json
import sys
from pathlib import Path

from harness.agent.access import no_key
from harness.errors import HarnessError, Unreadable
from harness.gc.dismissals import DISMISSALS, dismiss, load_dismissals
from harness.gc.fixes import add_agent_fixes, safe_fixes, write_contents
from harness.gc.model import NotRun, SweepContext
from harness.gc.report import sweep_json, sweep_markdown, sweep_sarif, sweep_text
from harness.gc.run import Runner, Sweep, sweep
from harness.records.gc_rules import builtin_rules, load_gc_rules
from harness.records.gc_runs import Reported, Runs, local_data_branch, read_runs
from harness.records.harness_md import harness_file
from harness.records.settings import load_settings
from harness.repo.history import History
from harness.repo.tree import CommitTree, Tree, WorkTree
from harness.text.escape import Paint, printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--all", action="store_true", help="run every rule, due or not")
    parser.add_argument("--fix", action="store_true", help="apply the fixes of auto_fix rules")
    parser.add_argument(
        "--publish", action="store_true", help="offer the fixes in a PR, and the rest in an issue"
    )
    parser.add_argument("--dismiss", metavar="KEY", help="never report this finding again")
    parser.add_argument("--reason", metavar="TEXT", help="with --dismiss: why")
    parser.add_argument("--format", choices=("text", "json", "markdown", "sarif"), default="text")


def run(args: argparse.Namespace) -> int:
    if args.dismiss is not None or args.reason is not None:
        return _dismiss(args)
    if args.publish:
        return _publish(args)
    context = _context(WorkTree(args.root), _local_runs(args.root))
    result = sweep(context, everything=args.all)
    _show(result, _fix(context, result) if args.fix else [], args.format)
    _warn(result)
    return result.exit_code


def _context(tree: Tree, runs: Runs | None) -> SweepContext:
    today = datetime.datetime.now(datetime.UTC).date()
    return SweepContext(tree, History(tree), load_settings(tree), today, runs, _rendered)


def _rendered(tree: Tree) -> bytes | None:
    if not harness_file(tree):
        return None
    from harness.records.constraint_files import load_constraints
    from harness.report.harness_md import is_rendered, read_harness, render_harness

    if not is_rendered(tree):
        return None
    path, original = read_harness(tree)
    return original.encode(render_harness(original.text, tree, load_constraints(tree), path))


def _local_runs(root: Path) -> Runs | None:
    try:
        branch = local_data_branch(root)
        return read_runs(branch) if branch else None
    except Unreadable as error:
        _tell(f"warning: {error} Every rule counts as due.")
        return None


def _fix(context: SweepContext, result: Sweep) -> list[Reported]:
    fixes = safe_fixes(context.tree, result.found)
    if not (reason := no_key()):
        add_agent_fixes(fixes, context, result.found, result)
    elif any(each.rule.auto_fix and not each.entropy.fix for each in result.found):
        result.warnings.append(f"the fixer did not try the other findings, since {reason}.")
    write_contents(context.tree.root, fixes.files)
    result.found = [each for each in result.found if each not in fixes.fixed]
    return [each.shown for each in fixes.fixed]


def _publish(args: argparse.Namespace) -> int:
    from harness.gc.publishing import publish
    from harness.publish.bot import connect_bot
    from harness.publish.data_branch import read_data_branch
    from harness.publish.pull_outputs import write_summary

    bot = connect_bot(args.root)
    # What an earlier step left in the work tree must not reach the pull request.
    context = _context(CommitTree(args.root, bot.head), read_runs(read_data_branch(args.root)))
    context = context._replace(publishing=True)
    result = sweep(context, everything=args.all)
    _show(result, [], args.format)
    write_summary(f"{sweep_markdown(result)}\n", result.warnings.append)
    for outcome in publish(bot, context, result):
        _tell(str(outcome))
    _warn(result)
    return 0


def _dismiss(args: argparse.Namespace) -> int:
    key, reason = (args.dismiss or "").strip("[]` ").lower(), (args.reason or "").strip()
    if not key or not reason or args.fix or args.publish:
        raise HarnessError("--dismiss KEY and --reason TEXT go together, and with no other action.")
    context = _context(WorkTree(args.root), _local_runs(args.root))
    if key in load_dismissals(context.tree):
        _tell(f"{key} is dismissed already.")
        return 0
    if not (finding := _find(context, key)):
        raise HarnessError(
            f"no finding has the key '{key}'. If it is from the issue, run 'git fetch' first."
        )
    dismiss(context.tree, finding, reason)
    _tell(f"dismissed {key} in {DISMISSALS}. Commit that file.")
    return 0


def _find(context: SweepContext, key: str) -> Reported | None:
    """Among the published findings, and then rule by rule, the cheapest first."""
    published = (finding for last in (context.runs or {}).values() for finding in last.findings)
    if finding := next((each for each in published if each.key == key), None):
        return finding
    runner, rules = Runner(context), load_gc_rules(context.tree) or builtin_rules()
    for rule in sorted(rules, key=lambda rule: (not rule.builtin, not rule.command)):
        try:
            found = runner.run(rule)
        except NotRun:
            continue
        if finding := next((each.shown for each in found if each.shown.key == key), None):
            return finding
    return None


def _show(result: Sweep, fixed: list[Reported], form: str) -> None:
    if form == "text":
        sys.stdout.write(sweep_text(result, fixed, Paint(sys.stdout)))
    elif form == "markdown":
        sys.stdout.write(sweep_markdown(result, fixed))
    else:
        data = sweep_json(result, fixed) if form == "json" else sweep_sarif(result)
        sys.stdout.write(json.dumps(data, indent=2) + "\n")


def _warn(result: Sweep) -> None:
    for warning in result.warnings:
        _tell(f"warning: {warning}")


def _tell(message: str) -> None:
    sys.stderr.write(f"harness: {printable(message)}\n")
