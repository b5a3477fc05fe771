"""What a change does to the tests that CI runs."""

from collections.abc import Iterator

from harness.audit.changes import Change
from harness.audit.weakening.sides import Sides
from harness.audit.weakening.tests.runners import Runners, reselected
from harness.audit.weakening.tests.shared import users_of_new_skips
from harness.repo.diff import FileChange
from harness.tools.frameworks.registry import may_hold_tests


def changes(sides: Sides) -> Iterator[Change]:
    before, after = Runners(sides.base.trace), Runners(sides.head.trace)
    touched = [
        change
        for change in sides.diff
        if may_hold_tests(sides.base.tree, change.old or "")
        or may_hold_tests(sides.head.tree, change.new or "")
    ]
    others = reselected(sides, before, after)
    users = [path for path in dict.fromkeys(users_of_new_skips(sides)) if path not in sides.by_new]
    touched += [FileChange(path, path, ()) for path in users]
    if others or touched:
        from harness.audit.weakening.tests.comparison import Comparison

        yield from Comparison(sides, before, after).changes(touched, others)
