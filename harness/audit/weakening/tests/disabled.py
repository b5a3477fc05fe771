"""A test that is still there, and that the test code now keeps from running or failing."""

import re
from collections.abc import Iterator

from harness.audit.changes import Level
from harness.audit.weakening.sides import Sides
from harness.audit.weakening.tests.code import words
from harness.audit.weakening.tests.findings import Finding, changed_near
from harness.errors import Place
from harness.text.regex import lazy
from harness.tools.frameworks.model import Obstacle, Test
from harness.trace.ci import is_workflow
from harness.trace.replay import shown

_MESSAGES = {
    "skipped": "This skips {}, which ran before.",
    "expected to fail": "This marks {} as expected to fail, so a wrong result passes.",
    "returns early": "This returns from {} before all is checked.",
    "redefined": "This defines the name of {} again, so that only the later one runs.",
    "hidden": "This runs only the marked tests of the file, and leaves out {}.",
}
# How a condition names a system, by the word with which a workflow asks for it.
_SYSTEMS = {
    "windows": r"(?i)\b(is_?)?(win(32|dows)?|nt)\b",
    "macos": r"(?i)darwin|mac_?os|is_?mac",
}
_NEGATED_OR_WIDER = lazy(r"!|\b(not|or)\b|\|\||runIf|Unless|Enabled")
_WIDER = lazy(r"\bor\b|\|\||\bCI\b|GITHUB_ACTIONS")
_OPERATORS = ("runIf", "skipUnless", "not", "and", "or")
_CI_OR_SYSTEM = lazy(r"CI|(?i:\b(is_?|in_?|on_?)?ci\b|github|linux|posix|unix|win|mac)")


def disabled(old: Test, new: Test, sides: Sides) -> Iterator[Finding]:
    for effect, line, condition, file in _new_obstacles(old, new, sides):
        own = Place(file or new.path, line)
        written = sides.touched(own)
        by_mode = effect != "expected to fail" and _is_a_mode(condition, new, sides)
        # Other tests already live with the condition of a shared helper.
        shared = bool(file and condition and not written)
        mild = by_mode or shared or _is_for_other_system(condition, sides)
        level: Level = "warning" if mild else "failure"
        detail = condition and f"The condition is `{shown(condition)}`."
        # The skip may stand in a helper that the test has begun to call.
        used = written and not (file and new.uses - old.uses)
        place = changed_near(own if used else Place(new.path, new.line), sides)
        yield Finding(level, "tests", _MESSAGES[effect], old, place, detail)


def _new_obstacles(old: Test, new: Test, sides: Sides) -> list[Obstacle]:
    if new.off:
        return [obstacle for obstacle in new.obstacles if not obstacle.condition][:1]
    before = {(each.effect, *words(each.condition)) for each in old.obstacles}
    found = [each for each in new.obstacles if (each.effect, *words(each.condition)) not in before]
    if len(new.obstacles) <= len(old.obstacles):
        # A condition that is only reworded, or that follows a new version number, is no news.
        widest = max((len(_WIDER.findall(each.condition)) for each in old.obstacles), default=0)
        return [each for each in found if len(_WIDER.findall(each.condition)) > widest]
    if sides.moved(old.path) != new.path and new.path in sides.by_new:
        # It moved to a file that had this condition already.
        return [each for each in found if sides.touched(Place(each.file or new.path, each.line))]
    return found


def _is_for_other_system(condition: str, sides: Sides) -> bool:
    """It names Windows or macOS, and no workflow runs there."""
    systems = [name for name, pattern in _SYSTEMS.items() if re.search(pattern, condition)]
    if not systems or _NEGATED_OR_WIDER.search(condition):
        return False
    tree = sides.base.tree
    workflows = (tree.text(path).lower() for path in tree.under(".github") if is_workflow(path))
    return not any(name in text for text in workflows for name in systems)


def _is_a_mode(condition: str, test: Test, sides: Sides) -> bool:
    """It reads only flags that the project had, such as `isBuild`. CI may well run each mode."""
    flags = [word for word in words(condition) if word not in _OPERATORS]
    plain = re.fullmatch(r"(runIf\(|skipUnless\()?([\w\s!&|)]|\B\()+", condition)
    if not flags or not plain or _CI_OR_SYSTEM.search(condition):
        return False
    names = "|".join(flags)
    assigned = re.compile(rf"\b({names})\b\s*(:[^=]*)?=(?!=)|def ({names})\b")
    added = (Place(c.new, line) for c in sides.diff if c.new for line in c.added_lines)
    return not any(map(assigned.search, (test.body, *map(sides.head.tree.line, added))))
