"""What a change does to the tests that CI runs."""

from collections.abc import Iterator

from harness.audit.changes import Change
from harness.audit.weakening.sides import Sides
from harness.audit.weakening.tests.runners import Runners, reselecting, unchanged_files
from harness.audit.weakening.tests.shared import may_offer_skips, users_of_new_skips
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
    calls = reselecting(sides, before, after)
    shared = [change for change in sides.diff if may_offer_skips(change, sides)]
    if not (calls or touched or shared):
        return
    from harness.audit.weakening.tests import unaffected

    redefining = (change for change in shared if unaffected.may_redefine(change, sides))
    users = dict.fromkeys(users_of_new_skips(sides, redefining))
    if not (calls or users) and all(
        unaffected.leaves_tests_alone(change, sides, before, after) for change in touched
    ):
        return
    from harness.audit.weakening.tests.comparison import Comparison

    touched += [FileChange(path, path, ()) for path in users if path not in sides.by_new]
    yield from Comparison(sides, before, after).changes(touched, unchanged_files(sides, calls))
