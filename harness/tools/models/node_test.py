"""Node's own test runner, `node --test`."""

import re
from functools import cached_property

from harness.repo.tree import inside, join
from harness.tools.base import Answer, skips
from harness.tools.frameworks.model import Test
from harness.tools.models.javascript.values import Value
from harness.tools.models.node import minimatch
from harness.tools.models.script_suite import ScriptSuite, regex_literal, title_matches
from harness.tools.paths import relative
from harness.tools.suite import unless_selected

_DEFAULT = r"(^|/)(test/.*|test|test-[^/]+|[^/]+[._-]test)\.[cm]?[jt]s$"


class NodeTest(ScriptSuite):
    title_flags = ("--test-name-pattern", "--test-skip-pattern")

    @cached_property
    def config(self) -> Value:
        return None

    def uncollected(self, path: str) -> Answer | None:
        for word in self.operands or ["."]:
            target = join(self.call.cwd, word) or ""
            if minimatch(target).fullmatch(path):
                return None
            seen = relative(path, target.rpartition("/")[0] if self.operands else target)
            if inside(path, target) and re.search(_DEFAULT, seen or ""):
                return None
        if self.operands:
            return self.filtered()
        why = "node --test finds only files in a `test` folder, or named like a.test.js."
        return skips(why, "Rename the files, or name them in the command.")

    def deselected(self, test: Test) -> Answer | None:
        if wanted := self.flag("--test-name-pattern", every=True):
            selected = max(_matches(pattern, test) for pattern in wanted.value)
            if reason := unless_selected(selected, wanted._replace(raw=wanted.raw[0])):
                return reason
        if unwanted := self.flag("--test-skip-pattern", every=True):
            selected = 1 - max(_matches(pattern, test) for pattern in unwanted.value)
            return unless_selected(selected, unwanted._replace(raw=unwanted.raw[0]))
        hidden = self.args.has("--test-only") and not self.only_in(test.path)
        return skips("--test-only runs no test of this file.", "Remove it.") if hidden else None

    def heeds_only(self) -> bool:
        return self.args.has("--test-only")


def _matches(pattern: str, test: Test) -> float:
    """The pattern may match the test's own title, that of a suite around it, or all joined."""
    pattern, flags = regex_literal(pattern)
    alone = [test._replace(groups=(), name=name) for name in (*test.groups, test.name)]
    return max(title_matches(pattern, t, flags) for t in [test, *alone])
