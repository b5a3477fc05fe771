"""Run the constraints that have a `check`, and those that an agent judges.

  harness check                      the whole work tree
  harness check --base origin/main   only what this branch adds

Exit 0: no finding. Exit 1: findings. Exit 2: a check could not be evaluated.
"""

import argparse
import contextlib
import json
import sys

from harness.check.model import CheckResult
from harness.check.run import run_checks
from harness.errors import HarnessError
from harness.formats.fields import fold
from harness.records.constraints import SCOPES
from harness.repo.branches import default_branch
from harness.repo.diff import merge_base
from harness.report.findings import finding_lines, findings_markdown, findings_sarif, findings_text
from harness.report.sarif import sarif
from harness.text.escape import Paint, printable

HOOK_FINDINGS = 20
HOOK_CHARACTERS = 9_000  # Claude Code keeps 10,000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--base", metavar="REF", help="count only violations added since REF")
    parser.add_argument(
        "--scope", type=fold, choices=SCOPES, help="run only this scope's constraints"
    )
    parser.add_argument("--format", choices=("text", "json", "markdown", "sarif"), default="text")
    parser.add_argument(
        "--hook",
        action="store_true",
        help="act as a Claude Code Stop hook: exit 2, with the findings on stderr, to block",
    )


def run(args: argparse.Namespace) -> int:
    if args.hook:
        return _stop_hook(args)
    result = run_checks(args.root, args.base, args.scope)
    sys.stdout.write(_render(result, args.format))
    if args.format != "text":
        for skip in result.errors:
            _warn(f"{skip.id} was not evaluated: {skip.reason}")
    return result.exit_code


def _render(result: CheckResult, form: str) -> str:
    if form == "text":
        return findings_text(result, Paint(sys.stdout))
    if form == "markdown":
        return findings_markdown(result)
    problems = [f"{skip.id} was skipped: {skip.reason}" for skip in result.skipped]
    data = result.to_json() if form == "json" else sarif(findings_sarif(result), problems)
    return json.dumps(data, indent=2) + "\n"


def _warn(message: str) -> None:
    for line in message.splitlines():
        sys.stderr.write(f"harness: {printable(line)}\n")


def _stop_hook(args: argparse.Namespace) -> int:
    """Exit 2 sends the agent back to work, so our own troubles exit 1, which only warns."""
    try:
        if _already_sent_back():
            return 0
        result = run_checks(
            args.root, args.base or _session_base(args), args.scope or "session-end"
        )
    except Exception as error:
        _warn(str(error) or type(error).__name__)
        return 1
    if not result.findings:
        for skip in result.errors:
            _warn(f"{skip.id} was not evaluated: {skip.reason}")
        return 1 if result.errors else 0
    shown = finding_lines(CheckResult(result.findings[:HOOK_FINDINGS]))
    listing = "\n".join(shown)[:HOOK_CHARACTERS]
    more = len(result.findings) - HOOK_FINDINGS
    rest = f"\n... and {more:,} more, which 'harness check' lists." if more > 0 else ""
    sys.stderr.write(f"Your changes break this repository's constraints. Fix:\n{listing}{rest}\n")
    return 2


def _already_sent_back() -> bool:
    if sys.stdin is None or sys.stdin.isatty():
        return False
    try:
        return json.load(sys.stdin)["stop_hook_active"] is True
    except (ValueError, KeyError, TypeError, OSError):
        return False


def _session_base(args: argparse.Namespace) -> str | None:
    """The agent answers for its branch, committed or not, and not for older violations."""
    branch = default_branch(args.root)
    for ref in (f"origin/{branch}", branch, "HEAD"):
        with contextlib.suppress(HarnessError):
            return merge_base(args.root, ref)
    return None
