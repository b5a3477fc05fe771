"""Show what enforces each rule of AGENTS.md, CLAUDE.md, CONTRIBUTING.md and their like.

  harness rules           the rules that are enforced, or could be
  harness rules --all     those that take judgement too
  harness rules --apply   write every check that is ready

Nothing in those files is run. With a key, the agent drafts checks for a few more rules.
"""

import argparse

from harness.agent.access import no_key
from harness.cli import output
from harness.cli.options import add_flag, add_format
from harness.propose.written.model import WrittenRule
from harness.propose.written.report import rules_json, rules_markdown, rules_text
from harness.propose.written.run import written_rules
from harness.records.constraint_files import load_constraints
from harness.records.settings import load_settings
from harness.repo.tree import Tree, WorkTree
from harness.setup.claude_commands import DRAFT_RULES_GUIDE
from harness.text.escape import counted


def configure(parser: argparse.ArgumentParser) -> None:
    add_flag(parser, "--all", "list the statements that take judgement too")
    add_flag(parser, "--apply", "write every check that is ready into the work tree")
    add_flag(parser, "--guide", "print the steps by which a coding agent drafts more checks")
    add_format(parser)


def run(args: argparse.Namespace) -> int:
    if args.guide:
        output.write(DRAFT_RULES_GUIDE)
        return 0
    tree = WorkTree(args.root)
    constraints, settings = load_constraints(tree), load_settings(tree)
    rules = written_rules(tree, constraints, settings, output.warn)
    is_left = any(rule.is_open for rule in rules)
    if is_left and (reason := no_key()):
        output.tell(f"{reason}, so no agent drafts checks for the other rules.")
    elif is_left:
        from harness.agent.session import Session
        from harness.propose.written.drafting import with_drafts

        with Session(tree, settings) as session:
            rules, failure = with_drafts(session, tree, constraints, settings, rules)
        output.warn(*session.warnings, *filter(None, [failure]))
    output.show(
        args.format,
        text=lambda: rules_text(rules, output.paint(), args.all),
        json=lambda: rules_json(rules),
        markdown=lambda: rules_markdown(rules, args.all),
    )
    checkable = [rule for rule in rules if rule.status == "checkable"]
    if args.apply:
        _apply(tree, checkable)
    elif checkable and args.format == "text":
        output.say("`harness rules --apply` writes the checks that are ready.")
    return 0


def _apply(tree: Tree, rules: list[WrittenRule]) -> None:
    from harness.propose.context import judge
    from harness.propose.written.applying import declaring
    from harness.repo.write import write_files

    ready = list({each.constraint.id: each for rule in rules for each in rule.ready}.values())
    changes = declaring(tree, ready)
    write_files(tree, changes)
    output.tell(*(f"wrote {path}." for path in changes or ["nothing, since no check is ready"]))
    after = WorkTree(tree.root)
    verdicts = [judge(after, each.constraint) for each in ready]
    if idle := [verdict for verdict in verdicts if verdict.status != "enforced"]:
        output.warn(
            f"nothing runs {counted(len(idle), 'new check')} yet. {idle[0].why} {idle[0].fix}"
        )
