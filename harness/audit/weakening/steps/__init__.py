"""Steps, jobs and hooks that could fail a change and no longer can, whatever they run."""

from collections.abc import Iterator

from harness.audit.changes import Change
from harness.audit.weakening.sides import Sides
from harness.trace.ci import Trace
from harness.trace.hooks import local_hooks


def changes(sides: Sides) -> Iterator[Change]:
    in_ci = _affects_ci(sides)
    edited = (hook for hook in local_hooks(sides.base.tree) if hook.place.file in sides.by_old)
    hooks = sorted({hook.scope for hook in edited})
    if in_ci or hooks:
        from harness.audit.weakening.steps.comparison import compare

        yield from compare(sides, in_ci, hooks)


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
