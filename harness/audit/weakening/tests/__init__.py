"""What a change does to the tests that CI runs."""

from collections.abc import Iterator

from harness.audit.changes import Change
from harness.audit.weakening.sides import Sides
from harness.audit.weakening.tests.reading import with_tests
from harness.audit.weakening.tests.runners import Runners, reselected
from harness.audit.weakening.tests.shared import users_of_new_skips
from harness.repo.diff import FileChange


def changes(sides: Sides) -> Iterator[Change]:
    before, after = Runners(sides.base.trace), Runners(sides.head.trace)
    touched = with_tests(sides.base.tree, sides.head.tree, sides.diff)
    others = reselected(sides, before, after)
    users = [path for path in dict.fromkeys(users_of_new_skips(sides)) if path not in sides.by_new]
    touched += [FileChange(path, path, ()) for path in users]
    if others or touched:
        from harness.audit.weakening.tests.comparison import Comparison

        yield from Comparison(sides, before, after).changes(touched, others)
