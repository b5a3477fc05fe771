"""Show whether each declared constraint can really fail a pull request.

  harness audit                      every constraint, and every check found
  harness audit --base origin/main   fail only on what this branch weakens
  harness audit --prove              also plant each bad example and run CI's command

Without --prove, none of the repository's code is run.
"""

import argparse
import json
import sys

from harness.audit.model import Audit
from harness.audit.run import audit
from harness.errors import HarnessError
from harness.git.tree import WorkTree
from harness.report.text import Paint, printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=("text", "json", "markdown", "sarif"), default="text")
    parser.add_argument("--base", metavar="REF", help="compare with the merge base of REF")
    parser.add_argument(
        "--allow-weakening", action="store_true", help="with --base: a weakening is only a notice"
    )
    parser.add_argument(
        "--prove", action="store_true", help="run CI's commands on the bad examples, in a copy"
    )


def run(args: argparse.Namespace) -> int:
    if args.allow_weakening and not args.base:
        raise HarnessError("--allow-weakening needs --base REF.")
    tree = WorkTree(args.root)
    result = _compared(args) if args.base else audit(tree)
    if args.prove:
        from harness.audit.proof import prove

        prove(tree, result)
    for problem in result.problems:
        sys.stderr.write(f"harness: warning: {printable(problem)}\n")
    sys.stdout.write(_render(result, args.format))
    return int(result.failed)


def _compared(args: argparse.Namespace) -> Audit:
    from harness.audit.weakening import allow, compare
    from harness.git.diff import merge_base

    result = compare(args.root, merge_base(args.root, args.base))
    return allow(result) if args.allow_weakening else result


def _render(result: Audit, form: str) -> str:
    if form == "text":
        from harness.report.audit_text import audit_text

        return audit_text(result, Paint(sys.stdout))
    if form == "markdown":
        from harness.report.audit_markdown import audit_markdown

        return audit_markdown(result)
    from harness.report.audit_data import audit_json, audit_sarif

    return json.dumps((audit_json if form == "json" else audit_sarif)(result), indent=2) + "\n"
