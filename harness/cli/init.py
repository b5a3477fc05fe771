"""Discover what is true already, and write the constraints, workflows and badges for it.

  harness init                               ask about each feature and each inference
  harness init --yes                         accept them all
  harness init --features constraints ci     only these

Each inference is shown to confirm, reject or refine. Nothing is written before the end.
A second run offers only what is missing, and keeps all that people wrote.
"""

import argparse
import re
from collections import Counter
from functools import partial

from harness.audit.run import audit
from harness.cli.options import add_fetch, add_list
from harness.cli.output import note, paint, say, tell, warn, write
from harness.cli.prompting import Prompter
from harness.errors import HarnessError, suggest
from harness.propose.written.report import rules_text
from harness.propose.written.run import written_rules
from harness.records.constraint_files import load_constraints
from harness.records.constraints import TOOL_CALL
from harness.records.settings import load_settings
from harness.repo.tree import Tree, WorkTree
from harness.report.audit_words import missing
from harness.setup.init import FEATURES, make_plan
from harness.setup.next_steps import settings_needed, style_checks
from harness.setup.offers.base import Offer, Setup, Written
from harness.text.escape import counted
from harness.trace.workflow.remote import fetching

MIN_OPEN_RULES = 5  # that make a command for drafting checks worth its file


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-y", "--yes", action="store_true", help="accept every offer")
    add_list(parser, "--features", "NAME", f"any of {', '.join(FEATURES)}; default: all")
    parser.add_argument(
        "--source",
        metavar="URL",
        help="where the workflows install harness from; default: where this copy came from",
    )
    add_fetch(parser)


def run(args: argparse.Namespace) -> int:
    with fetching(args.root, args.fetch):
        return _set_up(args)


def _set_up(args: argparse.Namespace) -> int:
    tree = WorkTree(args.root)
    prompter = None if args.yes else Prompter("Nothing was written. Pass --yes to accept all.")
    features = _named(args.features) if args.features else _chosen(tree, prompter)
    setup = Setup(tree, features, args.source)
    rules = written_rules(tree, load_constraints(tree), load_settings(tree), warn)
    setup.written = Written(
        any(rule.status != "judgement" for rule in rules),
        any(TOOL_CALL in each.constraint.scope for rule in rules for each in rule.ready),
        sum(rule.is_open for rule in rules) >= MIN_OPEN_RULES,
    )
    make_plan(setup, partial(_ask, prompter) if prompter else _accept)
    changed = setup.plan.changed()
    if not changed:
        say("Nothing to add.")
    elif prompter and not prompter.confirm(f"Write {counted(len(changed), 'file')}?"):
        say("Nothing was written.")
        return 0
    else:
        setup.plan.save()
        say("", *(f"{'Updated' if path in tree else 'Created'} {path}" for path in changed))
    if setup.written.has_some:
        write(f"\nThe rules that you have written down:\n\n{rules_text(rules, paint())}")
    if any(rule.ready for rule in rules):
        say("The weekly run proposes these checks one by one. `harness rules --apply` writes all.")
    _conclude(setup, changed)
    return 0


def _named(words: list[str]) -> list[str]:
    text = re.sub(r"garbage[\s_-]?collection", "gc", " ".join(words).lower())
    names = re.findall(r"[^\s,]+", text)
    for name in names or [""]:
        if name not in (*FEATURES, "all"):
            hint = suggest(name, FEATURES) or f" Use: {', '.join(FEATURES)}."
            raise HarnessError(f"'{name}' is not a feature.{hint}")
    return list(FEATURES) if "all" in names else names


def _chosen(tree: Tree, prompter: Prompter | None) -> list[str]:
    """One that is set up already needs no question: its offers are only what it lacks."""
    return [
        name
        for name, feature in FEATURES.items()
        if not prompter
        or feature.is_set_up(tree)
        or prompter.confirm(f"Set up {name} ({feature.about})?")
    ]


def _accept(offer: Offer) -> Offer:
    say(f"+ {offer.summary}")
    return offer


def _ask(prompter: Prompter, offer: Offer) -> Offer | None:
    while True:
        note("", offer.summary, *(f"    {detail}" for detail in offer.details))
        choices = ("yes", "no", "refine") if offer.refine else ("yes", "no")
        answer = prompter.choose("Accept?", choices, "yes")
        if answer != "refine" or not offer.refine:
            return offer if answer == "yes" else None
        try:
            offer = offer.refine(prompter.ask)
        except HarnessError as error:
            # If the input has ended, the next question says so.
            note(*str(error).splitlines())


def _conclude(setup: Setup, changed: list[str]) -> None:
    tree = setup.tree
    result = audit(tree)
    if verdicts := result.verdicts:
        counts = Counter(verdict.status for verdict in verdicts).most_common()
        summary = ", ".join(f"{number} {status}" for status, number in counts)
        drift = " Run `harness audit` to see the drift." * any(v.drifted for v in verdicts)
        say("", f"{counted(len(verdicts), 'constraint')}: {summary}.{drift}")
    if result.missing:
        say(missing(result))
    if result.steps:
        names = ", ".join(step.name for step in result.steps[:3]) + ", ..." * bool(result.steps[3:])
        others = counted(len(result.steps), "other step")
        say(f"No constraint declares {others} ({names}); see `harness audit`.")
    if tools := style_checks(tree, changed):
        say(f"Your CI checks these files with {' and '.join(tools)}: run that before you commit.")
    tell(*dict.fromkeys(setup.notes))
    if steps := [f"  {n}. {step}" for n, step in enumerate(settings_needed(tree), 1)]:
        say("", "On GitHub, unless it is done already:", *steps)
