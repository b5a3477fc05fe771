"""Discover what is true already, and write the constraints, workflows and badges for it.

  harness init                               ask about each feature and each inference
  harness init --yes                         accept them all
  harness init --dry-run                     show the diff, and write nothing
  harness init --publish                     open a pull request, and leave this clone as it is
  harness init --features constraints ci     only these

Confirm, reject or refine each inference, or accept the rest at any point. Nothing is written
before the end. A second run offers only what is new, and keeps all that people wrote.
"""

import argparse
import re
from collections import Counter

from harness.audit.model import Audit
from harness.audit.readers import checks_reading
from harness.audit.run import audit
from harness.cli.options import add_fetch, add_flag, add_list, add_source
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
from harness.setup.next_steps import settings_needed
from harness.setup.offers.base import Offer, Setup, Written
from harness.setup.offers.ci import published_commands
from harness.setup.report import description, plan_diff
from harness.text.escape import counted
from harness.trace.workflow.remote import fetching

MIN_OPEN_RULES = 5  # that make a command for drafting checks worth its file
_THE_REST = "accept the rest"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-y", "--yes", action="store_true", help="accept every offer")
    add_flag(parser, "--dry-run", "show what --yes would write, and write nothing")
    add_flag(parser, "--publish", "open a pull request with the files and a description")
    add_list(parser, "--features", "NAME", f"any of {', '.join(FEATURES)}; default: all")
    add_flag(parser, "--restore", "also offer what an earlier run wrote and somebody removed")
    add_source(parser)
    add_fetch(parser)


def run(args: argparse.Namespace) -> int:
    with fetching(args.root, args.fetch):
        return _set_up(args)


def _set_up(args: argparse.Namespace) -> int:
    tree = WorkTree(args.root)
    if publishes := args.publish and not args.dry_run:
        from harness.setup.publishing import destination, publish

        to = destination(args.root)
    dialogue = _Dialogue(accepts=args.yes or args.dry_run)
    setup = Setup(
        tree, _named(args.features) if args.features else dialogue.features(tree), args.source
    )
    setup.restore = args.restore
    rules = written_rules(tree, load_constraints(tree), load_settings(tree), warn)
    setup.written = Written(
        any(rule.status != "judgement" for rule in rules),
        any(TOOL_CALL in each.constraint.scope for rule in rules for each in rule.ready),
        sum(rule.is_open for rule in rules) >= MIN_OPEN_RULES,
    )
    make_plan(setup, dialogue.decide)
    changed, result = setup.plan.changed(), audit(setup.tree)
    ready = sum(bool(rule.ready) for rule in rules)
    verb = "Publish" if args.publish else "Write"
    if not changed:
        say("Nothing to add.")
    elif args.dry_run:
        write(plan_diff(setup.plan, paint()))
        if args.publish:
            write(description(setup.tree, result, ready))
        say("Nothing was written.")
    elif not dialogue.confirm(f"{verb} {counted(len(changed), 'file')}?"):
        say("Nothing was written.")
        return 0
    elif publishes:
        say("", publish(setup.plan, to, description(setup.tree, result, ready)))
    else:
        setup.plan.save()
        say("", *(f"{'Updated' if path in tree else 'Created'} {path}" for path in changed))
    if setup.written.has_some:
        write(f"\nThe rules that you have written down:\n\n{rules_text(rules, paint())}")
    if ready:
        weekly = "propose" in published_commands(setup.tree)
        later = " Otherwise the weekly run proposes them one by one." * weekly
        say(f"`harness rules --apply` writes the checks that are ready.{later}")
    _conclude(setup, result, changed)
    return 0


def _named(words: list[str]) -> list[str]:
    text = re.sub(r"garbage[\s_-]?collection", "gc", " ".join(words).lower())
    names = re.findall(r"[^\s,]+", text)
    for name in names or [""]:
        if name not in (*FEATURES, "all"):
            hint = suggest(name, FEATURES) or f" Use: {', '.join(FEATURES)}."
            raise HarnessError(f"'{name}' is not a feature.{hint}")
    return list(FEATURES) if "all" in names else names


class _Dialogue:
    """The questions, until the user accepts the rest."""

    def __init__(self, *, accepts: bool) -> None:
        self._accepts = accepts
        self._prompter = Prompter("Nothing was written. Pass --yes to accept all.")

    def _choose(self, question: str, *others: str) -> str:
        if self._accepts:
            return "yes"
        answer = self._prompter.choose(question, ("yes", "no", *others, _THE_REST), "yes")
        self._accepts = answer == _THE_REST
        return "yes" if self._accepts else answer

    def confirm(self, question: str) -> bool:
        return self._accepts or self._prompter.confirm(question)

    def features(self, tree: Tree) -> list[str]:
        """One that is set up already needs no question: its offers are only what it lacks."""
        return [
            name
            for name, feature in FEATURES.items()
            if self._accepts
            or feature.is_set_up(tree)
            or self._choose(f"Set up {name} ({feature.about})?") == "yes"
        ]

    def decide(self, offer: Offer) -> Offer | None:
        if self._accepts:
            say(f"+ {offer.summary}")
            return offer
        while True:
            note("", offer.summary, *(f"    {detail}" for detail in offer.details))
            answer = self._choose("Accept?", *["refine"] * bool(offer.refine))
            if answer != "refine" or not offer.refine:
                return offer if answer == "yes" else None
            try:
                offer = offer.refine(self._prompter.ask)
            except HarnessError as error:
                # If the input has ended, the next question says so.
                note(*str(error).splitlines())


def _conclude(setup: Setup, result: Audit, changed: list[str]) -> None:
    tree = setup.tree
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
    if tools := checks_reading(tree, changed):
        say(f"These checks of yours will read the new files: {', '.join(tools)}.")
    tell(*dict.fromkeys(setup.notes))
    if steps := [f"  {n}. {step}" for n, step in enumerate(settings_needed(tree), 1)]:
        say("", "On GitHub, unless it is done already:", *steps)
        say("`harness doctor` shows which of these are missing, with the command for each.")
