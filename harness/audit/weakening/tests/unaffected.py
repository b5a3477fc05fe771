"""The short way for a change that leaves each test as it is, such as one that only adds tests."""

from harness.audit.weakening.sides import Sides
from harness.audit.weakening.tests.code import words_of
from harness.audit.weakening.tests.deselected import deselected
from harness.audit.weakening.tests.runners import Runners
from harness.audit.weakening.tests.shared import offers_the_same, visible
from harness.errors import Unreadable
from harness.repo.diff import FileChange
from harness.repo.tree import Tree, per_tree
from harness.tools.frameworks.reader import reader_of
from harness.tools.frameworks.remainder import Remainder, remainder, written


def leaves_tests_alone(change: FileChange, sides: Sides, before: Runners, after: Runners) -> bool:
    """Whether a full comparison of this file would find nothing."""
    base, head, path = sides.base.tree, sides.head.tree, change.new or ""
    rest = _common(head, base, change)
    if not rest or visible(head, path) != visible(base, path):
        return False
    for other in visible(head, path):
        if not offers_the_same(other, sides):
            edit = _common(head, base, sides.by_new.get(other))
            if not edit or not edit.names.isdisjoint(words_of(base, path)):
                return False
    return not any(any(deselected(test, test, sides, before, after)) for test in rest.tests)


def may_redefine(change: FileChange, sides: Sides) -> bool:
    """Whether a name that the file had may now stand for something else."""
    base = sides.base.tree
    rest = _common(sides.head.tree, base, change)
    return not rest or not rest.names.isdisjoint(words_of(base, change.old or ""))


@per_tree
def _common(head: Tree, base: Tree, change: FileChange | None) -> Remainder | None:
    """What both sides have, if that is all of the base's tests, with the names of the rest."""
    if not change or not change.old or change.old != change.new:
        return None
    now = _remainder(head, change.old, [hunk.new for hunk in change.hunks])
    if not now or now.lines == written(base.text(change.old)):
        return now
    was = _remainder(base, change.old, [hunk.old for hunk in change.hunks])
    if not was or was.lost_tests or was.lines != now.lines:
        return None
    return now._replace(names=now.names | was.names)


def _remainder(tree: Tree, path: str, changed: list[range]) -> Remainder | None:
    try:
        reader = reader_of(tree, path)
    except Unreadable:
        return None
    return remainder(reader, changed) if reader else None
