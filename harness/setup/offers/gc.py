"""The garbage collection rules that go beyond the built-in ones."""

from collections.abc import Iterator

from harness.errors import HarnessError
from harness.gc.offers import offered_rules
from harness.records.gc_rules import FREQUENCIES, GcRule, load_gc_rules, render_gc_rule
from harness.repo.tree import Tree
from harness.setup.offers.base import Ask, Offer, Setup
from harness.setup.settings import with_setting


def rules(setup: Setup) -> Iterator[Offer]:
    existing = load_gc_rules(setup.tree)
    # A rule that the team renamed is still that rule.
    known = {word for rule in existing for word in (rule.id.lower(), rule.command)}
    for rule in offered_rules(setup.tree):
        if known.isdisjoint((rule.id, rule.command)) and rule.place.file not in setup.tree:
            yield _offer(setup.tree, rule)


def keeping_builtins(tree: Tree) -> dict[str, bytes]:
    """What goes with a first declared rule, which would otherwise replace the built-in ones."""
    return {} if load_gc_rules(tree) else with_setting(tree, "builtin_gc_rules", True)


def _offer(tree: Tree, rule: GcRule) -> Offer:
    def refine(ask: Ask) -> Offer:
        frequency = ask(f"Frequency ({', '.join(FREQUENCIES)})", rule.frequency).lower()
        if frequency not in FREQUENCIES:
            raise HarnessError(f"'{frequency}' is not one of the choices.")
        return _offer(tree, rule._replace(frequency=frequency))

    files = {rule.place.file: render_gc_rule(rule).encode(), **keeping_builtins(tree)}
    details = (rule.checks, *(f"$ {line}" for line in rule.command.splitlines()))
    return Offer(f"Add the {rule.frequency} GC rule {rule.id}", files, details, refine)
