"""Let the agent repair a finding or do a task, and print the verified patch.

    harness fix --finding no-print | git apply
    harness fix "total() ignores the discount" --verify "pytest -q" > fix.patch

Exit 0: a verified patch. Exit 1: the agent found none. Exit 2: it could not run.
"""

import argparse
import sys
from typing import TYPE_CHECKING

from harness.agent.access import no_key
from harness.cli import output
from harness.cli.options import add_format
from harness.errors import HarnessError
from harness.records.settings import load_settings
from harness.repo.tree import WorkTree
from harness.text.escape import counted, fenced, markdown, printable

if TYPE_CHECKING:
    from harness.fix.fixer import Fix

_TRIED = ("rejected", "step-limit", "token-limit", "time-limit")


def configure(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("task", nargs="?", help="what to do, in words")
    what.add_argument("--finding", metavar="ID", help="fix this constraint's violations or drift")
    parser.add_argument("--base", metavar="REF", help="with --finding: only those added since REF")
    parser.add_argument("--verify", metavar="COMMAND", help="must pass (default: the setting)")
    add_format(parser)


def run(args: argparse.Namespace) -> int:
    if not (args.finding or args.task or "").strip():
        raise HarnessError("the task is empty. Say what to fix, or give --finding.")
    if args.base and not args.finding:
        raise HarnessError("--base goes with --finding.")
    if reason := no_key():
        raise HarnessError(f"not evaluated: the fixer needs a model, and {reason}.")
    from harness.fix.fixer import fix
    from harness.fix.jobs import Job, job_for_finding

    tree = WorkTree(args.root)
    settings = load_settings(tree)
    job = (
        job_for_finding(tree, args.finding, args.base, settings) if args.finding else Job(args.task)
    )
    job = job._replace(verify=(args.verify or settings.verify).strip())
    result = fix(tree, job, settings, _ask if sys.stdin and sys.stdin.isatty() else None)
    _show(result, args.format)
    output.tell(*result.warnings, *_remarks(result))
    return 0 if result.patch else 1 if result.record.status in _TRIED else 2


def _ask(request: str) -> bool:
    output.note(f"The fixer wants to {request}")
    output.note("Allow it? [y/N] ", end="")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _remarks(result: "Fix") -> list[str]:
    record = result.record
    cost = f"{counted(record.steps, 'step')}, {counted(sum(record.tokens), 'token')}"
    if result.patch:
        return [f"verified ({cost}). The agent says: {result.summary}"]
    verdict = "not fixed" if record.status in _TRIED else "not evaluated"
    return [f"{verdict}: {record.reason} ({cost}).", *result.problem.splitlines()]


def _show(result: "Fix", form: str) -> None:
    # A byte that is not UTF-8 stays as a surrogate, so that the patch can be rebuilt.
    patch = result.patch.decode(errors="surrogateescape")
    shown = "\n".join(map(printable, patch.split("\n")))
    if form == "text":
        output.write_exactly(result.patch, shown)
    elif form == "json":
        run = result.record.as_json()
        output.write({"format": 1, "patch": patch, "summary": result.summary, "run": run})
    elif patch:
        output.write(f"{markdown(result.summary)}\n\n{fenced(shown, 'diff')}\n")
    else:
        output.write(f"No fix: {markdown(result.record.reason)}.\n")
