"""Run the constraints that have a `check`, and those that an agent judges.

  harness check                      the whole work tree
  harness check --base origin/main   only what this branch adds

Exit 0: no finding. Exit 1: findings. Exit 2: a check could not be evaluated.
"""

import argparse
import json
import sys
from typing import TYPE_CHECKING, Any

from harness.cli import output
from harness.cli.options import add_flag, add_format
from harness.formats.fields import fold
from harness.records.constraints import SCOPES

# The hook before an agent's command must be quick, so each use imports what it needs.
if TYPE_CHECKING:
    from harness.check.model import CheckResult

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
        "act as a Claude Code Stop or PreToolUse hook: exit 2, with the reason on stderr, to block",
    )


def run(args: argparse.Namespace) -> int:
    if args.hook:
        return _hook(args)
    from harness.check.run import run_checks
    from harness.report.findings import findings_markdown, findings_sarif, findings_text
    from harness.report.sarif import sarif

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


def _tell_errors(result: "CheckResult") -> None:
    for skip in result.errors:
        output.tell(*f"{skip.id} was not evaluated: {skip.reason}".splitlines())


def _hook(args: argparse.Namespace) -> int:
    """Exit 2 blocks the agent, so our own troubles exit 1, which only warns."""
    try:
        event = _hook_input()
        if event.get("hook_event_name") == "PreToolUse":
            return _before_tool_call(args, event)
        return 0 if event.get("stop_hook_active") is True else _at_stop(args)
    except Exception as error:
        output.tell(*(str(error) or type(error).__name__).splitlines())
        return 1


def _hook_input() -> dict[str, Any]:
    text = "" if sys.stdin is None or sys.stdin.isatty() else sys.stdin.read()
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError):
        if "PreToolUse" in text:
            raise ValueError("the hook's input is not JSON, so nothing was checked.") from None
        return {}


def _before_tool_call(args: argparse.Namespace, event: dict[str, Any]) -> int:
    from harness.check.tool_call import judge_call

    try:
        refusals, notes = judge_call(args.root, event)
    except KeyError as missing:
        raise ValueError(f"the hook's input lacks {missing}, so nothing was checked.") from None
    output.note(*refusals)
    output.tell(*notes)
    return 2 if refusals else 1 if notes else 0


def _at_stop(args: argparse.Namespace) -> int:
    from harness.check.model import CheckResult
    from harness.check.run import run_checks, session_base
    from harness.report.findings import finding_lines

    base = args.base or session_base(args.root)
    result = run_checks(args.root, base, args.scope or "session-end")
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
