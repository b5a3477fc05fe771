"""A test that is still there, and that the runner no longer selects."""

from collections.abc import Iterator

from harness.audit.weakening.sides import Sides
from harness.audit.weakening.tests.code import words_in
from harness.audit.weakening.tests.findings import Finding, changed_near
from harness.audit.weakening.tests.runners import Call, Runners
from harness.errors import Place
from harness.tools.base import Answer, Reaction
from harness.tools.frameworks.model import Test
from harness.tools.frameworks.registry import named_like_tests


def deselected(
    old: Test, new: Test, sides: Sides, before: Runners, after: Runners
) -> Iterator[Finding]:
    if after.runs(new) or (new.path != old.path and _is_shared(new, sides)):
        return
    ran = [call for call, answer in before.answers(old) if answer is None or _unsure(answer)]
    if not ran:
        if new.path != old.path and not after.may_run(new):
            message = "This moves {} to a file that is not named like a test file."
            yield Finding("failure", "tests", message, old, Place(new.path))
        return
    # A runner that is gone, or a call that is muted, is reported as a lost step.
    sites, tools = {call.site for call in ran}, {call.check.tool for call in ran}
    muted = any(call.site in sites and not call.leaves_out(new) for call in after.calls)
    reasons = [(c, answer) for c, answer in after.answers(new) if answer and c.check.tool in tools]
    # The case is another when a narrower call has taken the place of the muted one.
    muted &= {call.site for call in after.gating} <= {call.site for call in before.calls}
    if muted or not reasons:
        return
    jobs = {call.route.job for call in ran}
    call, answer = max(reasons, key=lambda each: (_unsure(each[1]), each[0].route.job in jobs))
    place = _cause(old, new, call, answer, ran[0], sides)
    if not _unsure(answer):
        yield Finding("failure", "tests", "CI no longer runs {}.", old, place, answer.why)
    elif before.runs(old):
        yield Finding("warning", "tests", "CI ran {}, and may not now.", old, place, answer.why)


def _is_shared(test: Test, sides: Sides) -> bool:
    """Another test file begins to use it, as a base class or as a function."""
    name = (*test.groups, test.name)[0]
    users = (c for path, c in sides.by_new.items() if path != test.path and named_like_tests(path))
    added = (Place(change.new or "", line) for change in users for line in change.added_lines)
    return name in words_in(map(sides.head.tree.line, added))


def _unsure(answer: Answer) -> bool:
    return answer.reaction is Reaction.UNKNOWN


def _cause(old: Test, new: Test, call: Call, answer: Answer, ran: Call, sides: Sides) -> Place:
    in_own_file = answer.place and answer.place.file == new.path
    if not in_own_file and not call.leaves_out(old):
        # The call is not at fault: the test has another name, mark or file.
        return changed_near(Place(new.path, new.line), sides)
    chain = call.route.command.chain
    return sides.culprit(call.check.tool, answer.place or chain[-1], chain, ran.route.command.chain)
