"""Make the badges and the report from a fresh audit.

  harness badges --out site
  harness badges --publish

With neither --out nor --publish, it only shows what the badges would say.
Drift turns a badge red; it does not fail this command.
"""

import argparse
from pathlib import Path

from harness.cli.options import add_fetch, add_flag, add_format
from harness.cli.output import show, tell, warn
from harness.propose.written.report import rules_markdown, tally
from harness.propose.written.run import written_rules
from harness.publish.data_branch import data_branch_refused
from harness.publish.pull_outputs import write_summary
from harness.publish.status import measure, publish_status, require_default_branch, write_status
from harness.records.constraints import Constraint
from harness.records.settings import load_settings
from harness.repo.tree import CommitTree, Tree, WorkTree
from harness.report.audit_markdown import audit_markdown
from harness.report.badge_links import DATA_BRANCH, REPORT
from harness.trace.workflow.remote import fetching


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="DIR", type=Path, help="write them to this folder")
    add_flag(parser, "--publish", f"push them to the {DATA_BRANCH} branch of origin")
    add_fetch(parser)
    add_format(parser)


def run(args: argparse.Namespace) -> int:
    if args.publish:
        require_default_branch(args.root)
    with fetching(args.root, args.fetch):
        tree = CommitTree(args.root, "HEAD") if args.publish else WorkTree(args.root)
        status = measure(tree)
        constraints = [verdict.constraint for verdict in status.audit.verdicts]
        rules = written_rules(tree, constraints, load_settings(tree), warn, status.audit.verdicts)
    sections = [f"### Written rules\n\n{rules_markdown(rules).strip()}"] * bool(tally(rules)[1])
    if any(constraint.learned_from for constraint in constraints):
        sections.append(_learned(tree, constraints))
    status = status._replace(sections=tuple(filter(None, sections)), written=tally(rules))
    show(
        args.format,
        text=lambda: "".join(f"{b.label}: {b.message}\n" for b in status.badges.values()),
        json=status.to_json,
        markdown=lambda: status.files([])[REPORT],
    )
    if args.out:
        write_status(status, args.directory / args.out)
        tell(f"wrote the badges and the report to {args.out}.")
    if args.publish:
        if pushed := publish_status(status):
            tell(f"pushed {pushed[:7]} to {DATA_BRANCH}.")
        elif data_branch_refused():
            write_summary(f"{audit_markdown(status.audit)}\n", warn)
        else:
            tell(f"{DATA_BRANCH} is up to date.")
    if not args.out and not args.publish:
        tell(f"nothing was written; --publish pushes to {DATA_BRANCH}, and --out writes a folder.")
    return 0


def _learned(tree: Tree, constraints: list[Constraint]) -> str:
    from harness.propose.lessons.patterns import find_patterns
    from harness.propose.rules.learned import learned_markdown, learned_rules
    from harness.records.ledger import load_ledger

    history = find_patterns(tree, constraints, load_ledger(tree.root))
    return learned_markdown(learned_rules(tree, constraints, history))
