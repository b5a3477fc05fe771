"""Steps, jobs and hooks that could fail a change and no longer can, whatever they run."""

from collections.abc import Iterator
from itertools import groupby

from harness.audit.changes import Change
from harness.audit.steps import calls_in, checking_calls
from harness.audit.weakening.losses import listed
from harness.audit.weakening.sides import Sides
from harness.audit.weakening.steps import calls, jobs
from harness.audit.weakening.steps.calls import Loss
from harness.audit.weakening.steps.pairs import pair
from harness.trace.ci import Trace
from harness.trace.hooks import local_hooks

_ORDER = ("failure", "warning", "notice")


def changes(sides: Sides) -> Iterator[Change]:
    base, head = sides.base.trace, sides.head.trace
    losses: list[Loss] = []
    if _affects_ci(sides):
        before, after = checking_calls(base, base.routes), checking_calls(head, head.routes)
        pairs = pair(sides, before, after)
        losses += [*calls.losses(sides, pairs, after), *jobs.losses(sides, pairs)]
    told = {loss.name for loss in losses}
    losses += (loss for loss in _hook_losses(sides) if loss.name not in told)
    # One line can switch off many calls.
    losses.sort(key=lambda loss: (loss.place, _ORDER.index(loss.level)))
    for place, group in groupby(losses, lambda loss: loss.place):
        first, *rest = group
        alike = [first, *(loss for loss in rest if loss.level == first.level)]
        names = list(dict.fromkeys(loss.name for loss in alike))
        message = first.message.replace("{}", listed([f"`{name}`" for name in names], "check"), 1)
        lost = frozenset(loss.token for loss in alike)
        yield Change(first.level, min(names), message, place, lost=lost, kind="steps")


def _affects_ci(sides: Sides) -> bool:
    """Whether the change touches a file on a route or a tool's settings, or alters what runs."""
    routes = [route for route in sides.base.trace.routes if not route.off]
    files = {place.file for route in routes for place in route.command.chain}
    files |= {route.command.argv[0] for route in routes if route.command.kind == "script"}
    tools = {check.tool for route in routes for check in route.command.checks}
    if not files.isdisjoint(sides.by_old) or any(map(sides.settings_changed, tools)):
        return True
    return _programs(sides.base.trace) != _programs(sides.head.trace)


def _programs(trace: Trace) -> list[object]:
    return [route.command.site for route in trace.routes if not route.off]


def _hook_losses(sides: Sides) -> Iterator[Loss]:
    """A local hook never failed a pull request, so losing one is only shown."""
    hooks = local_hooks(sides.base.tree)
    for scope in sorted({hook.scope for hook in hooks if hook.place.file in sides.by_old}):
        before, after = (
            list(calls_in(side.trace.hooks(scope), side.tree)) for side in (sides.base, sides.head)
        )
        for loss in calls.losses(sides, pair(sides, before, after), after):
            if loss.level != "notice":
                message = f"The {scope} hook no longer stops on what {{}} finds."
                yield loss._replace(level="warning", message=message)
