"""The garbage collection rules."""

from collections.abc import Iterator

from harness.errors import HarnessError
from harness.gc.offers import offered_rules
from harness.records.gc_rules import FREQUENCIES, GcRule, load_gc_rules, render_gc_rule
from harness.setup.offers.base import Ask, Offer, Setup


def rules(setup: Setup) -> Iterator[Offer]:
    existing = load_gc_rules(setup.tree)
    # A rule that the team renamed is still that rule.
    known = {word for rule in existing for word in (rule.id.lower(), rule.builtin, rule.command)}
    for rule in offered_rules(setup.tree):
        new = known.isdisjoint((rule.id, rule.builtin or rule.command))
        if new and rule.place.file not in setup.tree:
            yield _offer(rule)


def _offer(rule: GcRule) -> Offer:
    def refine(ask: Ask) -> Offer:
        frequency = ask(f"Frequency ({', '.join(FREQUENCIES)})", rule.frequency).lower()
        if frequency not in FREQUENCIES:
            raise HarnessError(f"'{frequency}' is not one of the choices.")
        return _offer(rule._replace(frequency=frequency))

    files = {rule.place.file: render_gc_rule(rule).encode()}
    details = (rule.checks, *(f"$ {line}" for line in rule.command.splitlines()))
    return Offer(f"Add the {rule.frequency} GC rule {rule.id}", files, details, refine)
