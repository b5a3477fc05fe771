"""Run the constraints that have a `check`, and those that an agent judges.

  harness check                      the whole work tree
  harness check --base origin/main   only what this branch adds

Exit 0: no finding. Exit 1: findings. Exit 2: a check could not be evaluated.
"""

import argparse
import json
import sys

from harness.check.model import CheckResult
from harness.check.run import run_checks, session_base
from harness.cli import output
from harness.cli.options import add_flag, add_format
from harness.formats.fields import fold
from harness.records.constraints import SCOPES
from harness.report.findings import finding_lines, findings_markdown, findings_sarif, findings_text
from harness.report.sarif import sarif

HOOK_FINDINGS = 20
HOOK_CHARACTERS = 9_000  # Claude Code keeps 10,000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--base", metavar="REF", help="count only violations added since REF")
    parser.add_argument(
        "--scope", type=fold, choices=SCOPES, help="run only this scope's constraints"
    )
    add_format(parser, "sarif")
    add_flag(
        parser,
        "--hook",
        "act as a Claude Code Stop hook: exit 2, with the findings on stderr, to block",
    )


def run(args: argparse.Namespace) -> int:
    if args.hook:
        return _stop_hook(args)
    result = run_checks(args.root, args.base, args.scope)
    output.tell(*result.warnings)
    problems = [f"{skip.id} was skipped: {skip.reason}" for skip in result.skipped]
    output.show(
        args.format,
        text=lambda: findings_text(result, output.paint()),
        json=result.to_json,
        markdown=lambda: findings_markdown(result),
        sarif=lambda: sarif(findings_sarif(result), problems),
    )
    if args.format != "text":
        _tell_errors(result)
    return result.exit_code


def _tell_errors(result: CheckResult) -> None:
    for skip in result.errors:
        output.tell(*f"{skip.id} was not evaluated: {skip.reason}".splitlines())


def _stop_hook(args: argparse.Namespace) -> int:
    """Exit 2 sends the agent back to work, so our own troubles exit 1, which only warns."""
    try:
        if _already_sent_back():
            return 0
        result = run_checks(
            args.root, args.base or session_base(args.root), args.scope or "session-end"
        )
    except Exception as error:
        output.tell(*(str(error) or type(error).__name__).splitlines())
        return 1
    output.tell(*result.warnings)
    if not result.findings:
        _tell_errors(result)
        return 1 if result.errors else 0
    shown = finding_lines(CheckResult(result.findings[:HOOK_FINDINGS]))
    listing = "\n".join(shown)[:HOOK_CHARACTERS].split("\n")
    output.note("Your changes break this repository's constraints. Fix:", *listing)
    if (more := len(result.findings) - HOOK_FINDINGS) > 0:
        output.note(f"... and {more:,} more, which 'harness check' lists.")
    return 2


def _already_sent_back() -> bool:
    if sys.stdin is None or sys.stdin.isatty():
        return False
    try:
        return json.load(sys.stdin)["stop_hook_active"] is True
    except (ValueError, KeyError, TypeError, OSError):
        return False
