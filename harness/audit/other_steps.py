"""What can fail a pull request beside the known tools and the check scripts."""

from collections.abc import Hashable, Sequence

from harness.audit.model import FoundCheck, OtherStep
from harness.audit.steps import StepCall, checking_calls, leak_of
from harness.audit.verdicts import evidence
from harness.trace.ci import Trace


def other_steps(trace: Trace, scripts: Sequence[FoundCheck]) -> list[OtherStep]:
    """A script is listed in place of its commands, unless one of them is a known tool."""
    live = [route for route in trace.routes if route.trigger and not route.trigger.off]
    calls = checking_calls(trace, live)
    wrappers = {key for call in calls if call.kind == "tool" for key in call.route.command.within}
    listed: set[Hashable] = {("script", s.tool.split()[0].removeprefix("./")) for s in scripts}
    found: dict[str, OtherStep] = {}
    for call in filter(_is_worth_listing, calls):
        command = call.route.command
        key = ("script", "".join(command.argv[:1]))
        if call.label in found or key in wrappers or listed & {key, *command.within}:
            continue
        note = leak_of(trace.tree, call)
        if note and note.cause != "opaque":
            continue
        if call.wraps:
            listed.add(key)
        why = command.why or (note.why if note else "")
        hops = evidence(trace.tree, command.chain)
        found[call.label] = OtherStep(call.label, call.kind, why, hops, call.route.assumptions())
    return list(found.values())


def _is_worth_listing(call: StepCall) -> bool:
    """A workflow may hold anything, whatever its name. An `exit 1` beside a call adds nothing."""
    if call.kind == "tool" or (call.kind == "inline" and call.wraps):
        return False
    return call.kind == "workflow" or not call.chore
