"""Pair the calls of both sides, and report those that are lost."""

from collections.abc import Iterator
from itertools import groupby

from harness.audit.changes import Change
from harness.audit.steps import calls_in, checking_calls
from harness.audit.weakening.losses import listed
from harness.audit.weakening.sides import Sides
from harness.audit.weakening.steps import calls, jobs
from harness.audit.weakening.steps.calls import Loss
from harness.audit.weakening.steps.pairs import pair

_ORDER = ("failure", "warning", "notice")


def compare(sides: Sides, in_ci: bool, hooks: list[str]) -> Iterator[Change]:
    """`hooks` are the scopes of the local hooks to compare."""
    base, head = sides.base.trace, sides.head.trace
    losses: list[Loss] = []
    if in_ci:
        before, after = checking_calls(base, base.routes), checking_calls(head, head.routes)
        pairs = pair(sides, before, after)
        losses += [*calls.losses(sides, pairs, after), *jobs.losses(sides, pairs)]
    told = {loss.name for loss in losses}
    losses += (loss for loss in _hook_losses(sides, hooks) if loss.name not in told)
    # One line can switch off many calls.
    losses.sort(key=lambda loss: (loss.place, _ORDER.index(loss.level)))
    for place, group in groupby(losses, lambda loss: loss.place):
        first, *rest = group
        alike = [first, *(loss for loss in rest if loss.level == first.level)]
        names = list(dict.fromkeys(loss.name for loss in alike))
        message = first.message.replace("{}", listed([f"`{name}`" for name in names], "check"), 1)
        lost = frozenset(loss.token for loss in alike)
        yield Change(first.level, min(names), message, place, lost=lost, kind="steps")


def _hook_losses(sides: Sides, scopes: list[str]) -> Iterator[Loss]:
    """A local hook never failed a pull request, so losing one is only shown."""
    for scope in scopes:
        before, after = (
            list(calls_in(side.trace.hooks(scope), side.tree)) for side in (sides.base, sides.head)
        )
        for loss in calls.losses(sides, pair(sides, before, after), after):
            if loss.level != "notice":
                message = f"The {scope} hook no longer stops on what {{}} finds."
                yield loss._replace(level="warning", message=message)
