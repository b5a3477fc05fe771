"""Set a repository up: go through the offers, then bring HARNESS.md in line."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from harness.records.constraint_files import load_constraints
from harness.records.gc_rules import load_gc_rules
from harness.repo.tree import Tree
from harness.report.harness_md import NEW_FILE, read_harness, render_harness
from harness.report.sections import has_text, set_placeholder
from harness.setup.offers import agents, badges, ci, constraints, context, gc, guard
from harness.setup.offers.base import Offer, Setup


class Feature(NamedTuple):
    about: str
    section: str  # of HARNESS.md, for its placeholder
    is_set_up: Callable[[Tree], bool]


def _has_context(tree: Tree) -> bool:
    return has_text(read_harness(tree)[1].text, "Context")


FEATURES = {
    "context": Feature("the stack, the conventions and AGENTS.md", "Context", _has_context),
    "constraints": Feature(
        "one for each check that you run, and secret detection",
        "Constraints",
        lambda tree: bool(load_constraints(tree)),
    ),
    "gc": Feature(
        "garbage collection: periodic checks for decay",
        "Garbage Collection",
        lambda tree: bool(load_gc_rules(tree)),
    ),
    "ci": Feature(
        "the workflows that guard pull requests",
        "Status",
        lambda tree: ci.GUARD not in ci.missing_workflows(tree, "ci"),
    ),
    "observability": Feature(
        "live badges, a report, and reflections from merged pull requests",
        "Status",
        lambda tree: not ci.missing_workflows(tree, "observability"),
    ),
}

# Constraints come last: their level and paths depend on every other file that is written.
OFFERS: tuple[tuple[str, Callable[[Setup], Iterable[Offer]]], ...] = (
    ("context", agents.agents_file),
    ("context", context.facts),
    ("context", context.drafted_facts),
    ("context", agents.claude_import),
    ("context", agents.brief_hook),
    ("context", agents.slash_reflect),
    ("ci", partial(ci.workflows, "ci")),
    ("ci", guard.strict),
    ("observability", partial(ci.workflows, "observability")),
    ("observability", badges.readme_badges),
    ("gc", gc.rules),
    ("constraints", agents.stop_hook),
    ("constraints", agents.tool_hook),
    ("constraints", agents.slash_draft_rules),
    ("constraints", constraints.secrets),
    ("ci", constraints.waiting_secrets),
    ("constraints", constraints.found_checks),
    ("constraints", constraints.drafted_rules),
)


def make_plan(setup: Setup, decide: Callable[[Offer], Offer | None]) -> None:
    """Fill `setup.plan`. `decide` gives the offer to take, perhaps refined, or None."""
    # Whatever can stop the run should do so before the first question.
    path, original = read_harness(setup.tree)
    render_harness(original.text or NEW_FILE, setup.tree, load_constraints(setup.tree), path)
    if any(ci.missing_workflows(setup.tree, feature) for feature in setup.features):
        setup.notes += setup.source.warnings
    setup.plan.add(setup.edited(path, lambda text: text or NEW_FILE))
    for feature, source in OFFERS:
        for offer in source(setup) if feature in setup.features else ():
            if reason := next(filter(None, map(setup.plan.obstacle, offer.files)), ""):
                setup.notes.append(f"Left out, because {reason} ({offer.summary})")
            elif taken := decide(offer):
                setup.plan.add(taken.files)
    _finish(setup, path)


def _finish(setup: Setup, path: str) -> None:
    tree = setup.tree

    def with_placeholders(text: str) -> str:
        for name, feature in FEATURES.items():
            text = set_placeholder(text, name, feature.section, wanted=not feature.is_set_up(tree))
        return text

    setup.plan.add(setup.edited(path, with_placeholders))
    render = partial(render_harness, tree=setup.tree, constraints=load_constraints(tree), path=path)
    setup.plan.add(setup.edited(path, render))
