"""Mocha."""

import re
from collections.abc import Hashable
from functools import cached_property

from harness.repo.tree import Tree, inside, join
from harness.tools.base import Answer, Call, Check, Reaction, cached_method, first
from harness.tools.frameworks.model import Test
from harness.tools.models.javascript.values import flatten, member
from harness.tools.models.node import covers, major_version, minimatch
from harness.tools.models.script_suite import ScriptSuite, regex_literal, title_matches
from harness.tools.paths import folder_of
from harness.tools.suite import unless_selected


def recognise(call: Call, tree: Tree) -> list[Check]:
    # Mocha's -c asks for colour, and names no config.
    words = tuple(word for word in call.args if word != "-c")
    return Mocha("mocha", call._replace(args=words), tree).made()


class Mocha(ScriptSuite):
    looks_like_test = re.compile(r"[./](test|spec)\.[cm]?[jt]sx?$|(^|/)test/[^/]*$")
    title_flags = ("-g", "--grep", "-f", "--fgrep")

    @cached_method
    def _list(self, *names: str) -> list[str] | None:
        values = [member(self.config, name) for name in names]
        return self.strings([*flatten(values), *self.args.values(*(f"--{n}" for n in names))])

    def uncollected(self, path: str) -> Answer | None:
        specs, ignored = self._list("spec", "file"), self._list("ignore", "exclude")
        endings = self._list("extension")
        if specs is None or ignored is None or endings is None:
            return self.unreadable("choice of test files")
        if any(covers(join(self.call.cwd, pattern) or "", path) for pattern in ignored):
            return self.not_collected("ignore")
        endings = ",".join(endings or ["js,cjs,mjs"]).split(",")
        deep = self.args.has("--recursive") or member(self.config, "recursive")
        for spec in [*specs, *self.operands] or ["test"]:
            target = join(self.call.cwd, spec) or ""
            below = inside(path, target) if deep else folder_of(path) == target
            fits = path.endswith(tuple("." + ending.lstrip(".") for ending in endings))
            if (below and fits) or minimatch(target).fullmatch(path):
                return None
        return self.filtered() if self.operands else self.not_collected("spec")

    def deselected(self, test: Test) -> Answer | None:
        if self._only and not self.only_in(test.path):
            return self._only._replace(reaction=Reaction.SKIPS)
        fixed = self.setting("-f", "--fgrep")
        if not (option := fixed or self.setting("-g", "--grep")):
            return None
        pattern, flags = option.value, 0
        if fixed and isinstance(pattern, str):
            pattern = re.escape(pattern)
        elif isinstance(pattern, str):
            pattern, flags = regex_literal(pattern)
        found, invert = title_matches(pattern, test, flags), self.setting("-i", "--invert")
        return unless_selected(1 - found if invert and invert.on else found, option)

    def outcome(self) -> Answer:
        option = self.stored("pass-on-failing-test-suite") or self.stored("passOnFailingTestSuite")
        if option and option.on:
            why = f"With {option.name}, Mocha exits 0 when tests fail."
            return option.answer(Reaction.PRINTS, why, option.removal())
        return super().outcome()

    def heeds_only(self) -> bool:
        """From version 12, Mocha refuses `.only` in CI unless told otherwise."""
        if forbidden := self.setting("--forbid-only") or self.setting("--forbidOnly"):
            return forbidden.raw in (False, "false")
        refuses = (major_version(self.call, self.tree, "mocha") or 0) >= 12
        return self.args.has("--no-forbid-only") or not refuses

    @cached_property
    def _only(self) -> Answer | None:
        """One `.only` hides the tests of every other file too."""
        files = filter(self.spec.handles, self.tree.under(self.project))
        collected = (path for path in files if not self._uncollected(path))
        return first(map(self.only_in, collected)) if self.heeds_only() else None

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        hidden = self._only and not self._uncollected(path)
        return self._only if hidden else self.cannot_tell(rule)

    def selection(self) -> Hashable:
        return super().selection(), self._only
