"""Set a repository up: go through the offers, then bring HARNESS.md in line."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple

from harness.formats.house_style import restyled
from harness.records.constraint_files import load_constraints
from harness.repo.tree import Tree
from harness.repo.write import Original
from harness.report.harness_md import NEW_FILE, is_rendered, read_harness, render_harness
from harness.report.sections import has_text, set_placeholder
from harness.setup.offers import agents, badges, ci, constraints, context, gc, guard
from harness.setup.offers.base import Offer, Setup
from harness.setup.removed import offer_name, was_removed, with_record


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
        "garbage collection: a weekly search for stale documents and dead settings",
        "Garbage Collection",
        lambda tree: "gc" in ci.published_commands(tree),
    ),
    "ci": Feature(
        "the workflow that guards pull requests",
        "Status",
        lambda tree: not ci.lacks_guard(tree),
    ),
    "observability": Feature(
        "live badges, a report, and rules proposed from review comments",
        "Status",
        ci.publishes_badges,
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
    ("ci", ci.guard),
    ("ci", guard.strict),
    ("observability", ci.merged),
    ("gc", partial(ci.weekly, "gc")),
    ("observability", partial(ci.weekly, "observability")),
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
    if ci.will_write(setup.tree, setup.features):
        setup.notes += setup.source.warnings
    setup.plan.add(setup.edited(path, lambda text: text or NEW_FILE))
    before, written, removed = setup.plan.original, set(), []
    for feature, source in OFFERS:
        for offer in source(setup) if feature in setup.features else ():
            if reason := next(filter(None, map(setup.plan.obstacle, offer.files)), ""):
                setup.notes.append(f"Left out, because {reason} ({offer.summary})")
            elif not setup.restore and was_removed(before, offer):
                removed.append(" in ".join(reversed(offer_name(before, offer).split("#", 1))))
            elif taken := decide(offer):
                setup.plan.add(_in_house_style(setup.tree, taken.files))
                written.add(offer_name(before, taken))
    if removed:
        names = ", ".join(removed)
        setup.notes.append(
            f"Left out, since somebody removed it: {names}. --restore adds it again."
        )
    _finish(setup, path)
    setup.plan.add(setup.edited(path, partial(with_record, names=written - {"", path})))


def _finish(setup: Setup, path: str) -> None:
    tree = setup.tree

    def with_placeholders(text: str) -> str:
        for name, feature in FEATURES.items():
            # One that was set up once, and then taken out, is not waiting.
            removed = name in setup.features and is_rendered(setup.plan.original)
            wanted = (setup.was_left_out(name) or not removed) and not feature.is_set_up(tree)
            text = set_placeholder(text, name, feature.section, wanted=wanted)
        return text

    setup.plan.add(setup.edited(path, with_placeholders))
    render = partial(render_harness, tree=setup.tree, constraints=load_constraints(tree), path=path)
    setup.plan.add(setup.edited(path, render))


def _in_house_style(tree: Tree, files: Mapping[str, bytes]) -> dict[str, bytes]:
    texts = {path: Original.decode(data) for path, data in files.items()}
    return {path: new.encode(restyled(tree, path, new.text)) for path, new in texts.items()}
