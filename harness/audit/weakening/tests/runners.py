"""Which calls of a test runner can fail a pull request, and whether they run a test."""

from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

from harness.audit.leaks import Way, checks_of, leak
from harness.audit.wants import is_setup
from harness.audit.weakening.sides import Sides
from harness.errors import Unreadable
from harness.text.regex import lazy
from harness.tools.base import Answer, Check, Reaction, cached_method, unreadable_file
from harness.tools.frameworks.model import Test
from harness.tools.frameworks.registry import (
    FRAMEWORKS,
    framework_of,
    may_hold_tests,
    named_like_tests,
)
from harness.trace.ci import Trace
from harness.trace.routes import Route

_RUNNERS = {tool for framework in FRAMEWORKS for tool in framework.runners}
_ABOUT_TESTS = lazy(r"(?i)test|spec\b|e2e")


class Call(NamedTuple):
    route: Route
    check: Check

    def leaves_out(self, test: Test) -> Answer | None:
        try:
            return self.check.leaves_out(test)
        except Unreadable as error:
            return unreadable_file(error)

    @property
    def site(self) -> tuple[object, ...]:
        """The same on both sides for a call whose words are the same."""
        call = self.check.call
        return self.route.command.chain[0].file, self.route.job, call.program, call.args, call.cwd

    @property
    def selection(self) -> Hashable:
        """None where its runner cannot say what decides which tests it runs."""
        try:
            selection = self.check.selection()
        except Unreadable:
            return None
        return None if selection is self.check else (self.check.tool, selection)


class Runners:
    def __init__(self, trace: Trace) -> None:
        self._routes = trace.routes
        checks = (Call(route, check) for route in trace.routes for check in checks_of(route))
        self.calls = [call for call in checks if call.check.tool in _RUNNERS]

    @cached_property
    def gating(self) -> list[Call]:
        """The entries of a matrix that select the same tests count once."""
        found: dict[object, Call] = {}
        for call in self.calls:
            if not call.route.off and (key := call.selection or call.site) not in found:
                note = leak(Way(*call), None, None)
                found |= {} if note and note.cause != "opaque" else {key: call}
        return list(found.values())

    def runs(self, test: Test) -> bool:
        return any(call.leaves_out(test) is None for call in _for(test.path, self.gating))

    def answers(self, test: Test) -> list[tuple[Call, Answer | None]]:
        """Why each gating call for its language leaves the test out; None where it runs it."""
        return [(call, call.leaves_out(test)) for call in _for(test.path, self.gating)]

    def may_run(self, test: Test) -> bool:
        if self.runs(test):
            return True
        if not named_like_tests(test.path):
            return False
        if any(answer and answer.reaction is Reaction.UNKNOWN for _, answer in self.answers(test)):
            return True
        # With no runner in sight, any program may be one. Otherwise it has to look like one.
        in_sight = any(not call.route.off for call in _for(test.path, self.calls))
        return self._has_unknown_program(in_sight)

    @cached_method
    def _has_unknown_program(self, about_tests: bool) -> bool:
        return any(
            route.gate().fails is not False
            for route in self._routes
            if route.command.kind in ("opaque", "program", "script")
            and not (route.off or route.command.followed or is_setup(route.command))
            and (not about_tests or _ABOUT_TESTS.search(" ".join(route.command.argv[:3])))
        )


def _for(path: str, calls: list[Call]) -> list[Call]:
    framework = framework_of(path)
    return [call for call in calls if framework and call.check.tool in framework.runners]


def _may_be_reconfigured(call: Call, sides: Sides) -> bool:
    if call.selection:
        return False
    on_route = any(place.file in sides.by_old for place in call.route.command.chain)
    return on_route or bool(sides.settings_changed(call.check.tool))


def reselecting(sides: Sides, before: Runners, after: Runners) -> list[Call]:
    """The calls of the base that may now select fewer tests."""
    now = {call.selection or call.site for call in after.gating}
    tools = {call.check.tool for call in after.gating}
    return [
        call
        for call in before.gating
        if call.check.tool in tools
        and ((call.selection or call.site) not in now or _may_be_reconfigured(call, sides))
    ]


def unchanged_files(sides: Sides, calls: list[Call]) -> list[str]:
    """Those that may hold tests for these calls."""
    tree = sides.head.tree
    files_of_language = (path for path in tree.files if calls and _for(path, calls))
    return [p for p in files_of_language if p not in sides.by_new and may_hold_tests(tree, p)]
