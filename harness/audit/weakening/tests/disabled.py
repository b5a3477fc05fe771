"""A test that is still there, and has stopped running or cannot fail."""

import re
from collections.abc import Iterator

from harness.audit.changes import Level
from harness.audit.weakening.sides import Sides
from harness.audit.weakening.tests.code import words
from harness.audit.weakening.tests.findings import Finding
from harness.audit.weakening.tests.runners import Runners
from harness.errors import Place
from harness.tools.base import Reaction
from harness.tools.frameworks.model import Obstacle, Test
from harness.trace.ci import is_workflow
from harness.trace.replay import shown

_MESSAGES = {
    "skipped": "This skips {}, which ran before.",
    "expected to fail": "This marks {} as expected to fail, so a wrong result passes.",
    "returns early": "This returns from {} before all is checked.",
    "hidden": "This runs only the marked tests of the file, and leaves out {}.",
}
# A condition that names one system, and the word by which a workflow asks for that system.
_SYSTEMS = {r"(?i)\b(is_?)?(win(32|dows)?|nt)\b": "windows", r"(?i)darwin|mac_?os|is_?mac": "macos"}
_NEGATED_OR_WIDER = re.compile(r"!|\b(not|or)\b|\|\||runIf|Unless|Enabled")
_WIDER = re.compile(r"\bor\b|\|\||\bCI\b|GITHUB_ACTIONS")


def is_off(test: Test) -> bool:
    return any(not obstacle.condition for obstacle in test.obstacles)


def obstructed(old: Test, new: Test, sides: Sides) -> Iterator[Finding]:
    for obstacle in _new_obstacles(old, new, sides):
        level: Level = "warning" if _holds_outside_ci(obstacle.condition, sides) else "failure"
        detail = obstacle.condition and f"The condition is `{shown(obstacle.condition)}`."
        place = changed_line(new, obstacle.line, sides)
        yield Finding(level, "tests", _MESSAGES[obstacle.effect], old, place, detail)


def changed_line(test: Test, line: int, sides: Sides) -> Place:
    """That line if the change wrote it, or else the changed line nearest to the test."""
    change = sides.by_new.get(test.path)
    written = change and change.to_old(line) is None
    return sides.culprit("", Place(test.path, line if written else test.line), (), ())


def _new_obstacles(old: Test, new: Test, sides: Sides) -> list[Obstacle]:
    if is_off(new):
        return [obstacle for obstacle in new.obstacles if not obstacle.condition][:1]
    before = {(each.effect, *words(each.condition)) for each in old.obstacles}
    found = [each for each in new.obstacles if (each.effect, *words(each.condition)) not in before]
    if len(new.obstacles) <= len(old.obstacles):
        # A condition that is only reworded, or that follows a new version number, is no news.
        widest = max((len(_WIDER.findall(each.condition)) for each in old.obstacles), default=0)
        return [each for each in found if len(_WIDER.findall(each.condition)) > widest]
    if sides.moved(old.path) != new.path and (change := sides.by_new.get(new.path)):
        return [each for each in found if change.to_old(each.line) is None]
    return found


def _holds_outside_ci(condition: str, sides: Sides) -> bool:
    systems = [name for pattern, name in _SYSTEMS.items() if re.search(pattern, condition)]
    if not systems or _NEGATED_OR_WIDER.search(condition):
        return False
    tree = sides.base.tree
    workflows = (tree.text(path).lower() for path in tree.under(".github") if is_workflow(path))
    return not any(name in text for text in workflows for name in systems)


def deselected(
    old: Test, new: Test, sides: Sides, before: Runners, after: Runners
) -> Iterator[Finding]:
    if after.runs(new):
        return
    answers = after.answers(new)
    ran = [call for call, answer in before.answers(old) if answer is None]
    if not ran:
        if not after.may_run(new) and new.path != old.path:
            message = "With this name, the file is not taken for tests: {}."
            yield Finding("failure", "tests", message, old, Place(new.path))
        return
    # A runner that is gone, or a call that is muted, is a lost step and is reported as that.
    sites, tools = {call.site for call in ran}, {call.check.tool for call in ran}
    muted = any(call.site in sites and not call.leaves_out(new) for call in after.calls)
    reasons = [(call, answer) for call, answer in answers if answer and call.check.tool in tools]
    if muted or not reasons:
        return
    jobs = {call.route.job for call in ran}
    call, answer = max(
        reasons, key=lambda r: (r[1].reaction is Reaction.UNKNOWN, r[0].route.job in jobs)
    )
    if (
        old is not new
        and not call.leaves_out(old)
        and not (answer.place and answer.place.file == new.path)
    ):
        place = changed_line(new, new.line, sides)
    else:
        chain = call.route.command.chain
        place = sides.culprit(
            call.check.tool, answer.place or chain[-1], chain, ran[0].route.command.chain
        )
    if answer.reaction is Reaction.UNKNOWN:
        yield Finding("warning", "tests", "CI ran {}, and may not now.", old, place, answer.why)
    else:
        yield Finding("failure", "tests", "CI no longer runs {}.", old, place, answer.why)
