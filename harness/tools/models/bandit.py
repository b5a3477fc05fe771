"""bandit."""

import posixpath
import re
from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import cached_property

from harness.formats.remedy import AddFlag
from harness.repo.tree import join
from harness.tools.base import FAILS, Answer, Reaction, first, unknown
from harness.tools.paths import seen_from
from harness.tools.settings import Section, Setting, enabled, read_section
from harness.tools.spec_check import SpecCheck
from harness.tools.walk import Patterns, Walk, by_default

# Matched anywhere in a path.
_EXCLUDED = (".svn", "CVS", ".bzr", ".hg", "__pycache__", ".tox", ".eggs")
_TESTS = r"B(10[1-8]|11[023]|20[12]|30[1-8]|31\d|32[134]|[456]0[1-9]|41[1235]|61[0-5]|70[1-4])"
_THRESHOLDS = ("--severity-level", "--confidence-level")


class Bandit(SpecCheck):
    @cached_property
    def config(self) -> Section:
        """bandit reads pyproject.toml only when -c names it."""
        flag = self.flag("-c", "--configfile") or self._ini.get("configfile")
        return self.read_named(flag, "tool.bandit") if flag else Section()

    @cached_property
    def _ini(self) -> Section:
        if flag := self.flag("--ini"):
            return self.read_named(flag).sub("bandit")
        below = (path for f in self._spellings if f is not None for path in self.tree.under(f))
        path = first(path for path in below if posixpath.basename(path) == ".bandit")
        return (read_section(self.tree, path, "bandit") if path else None) or Section()

    def outcome(self) -> Answer:
        if (told := super().outcome()) != FAILS:
            return told
        paths = [join(self.call.cwd, word) for word in self.operands]
        folders = paths and all(path is not None and self.tree.is_dir(path) for path in paths)
        if folders and not self.call.handed and not self._recursive:
            return self._not_recursive(Reaction.PRINTS)
        return FAILS

    @cached_property
    def _recursive(self) -> bool:
        return bool(enabled(self.flag("-r", "--recursive") or self._ini.get("recursive")))

    @staticmethod
    def _not_recursive(reaction: Reaction) -> Answer:
        return Answer(reaction, "Without -r, bandit skips folders.", AddFlag("-r"))

    @cached_property
    def walk(self) -> Walk:
        targets = self._ini.get("targets")
        operands = self.operands or (targets.items() if targets else [])
        skipped = None if self._recursive else self._not_recursive(Reaction.SKIPS)
        return Walk(self.call, operands, lambda *_: skipped, default=())

    @cached_property
    def _exclude(self) -> tuple[Setting | None, Patterns]:
        typed = self.flag("-x", "--exclude") or self._ini.get("exclude")

        def matcher(setting: Setting, item: str) -> Callable[[str], bool]:
            folder = join(self.call.cwd, item) if setting is typed else None
            is_folder = folder is not None and self.tree.is_dir(folder)
            pattern = posixpath.join(item, "*") if is_folder else item
            return lambda seen: pattern in seen or fnmatchcase(seen, pattern)

        return typed, Patterns((typed, self.config.get("exclude_dirs")), matcher, ",")

    @cached_property
    def _spellings(self) -> dict[str | None, str]:
        return {join(self.call.cwd, word): word for word in self.operands}

    def miss(self, path: str) -> Answer | None:
        if miss := self.walk.miss(path):
            return miss
        # Excludes are matched on the path as typed, so `-r . -x tests` excludes nothing.
        root = self.walk.roots(path)[0]
        start = self._spellings.get(root) or self.seen(root)
        seen = start if root == path else posixpath.join(start, seen_from(path, root))
        own, patterns = self._exclude
        names = (name for name in _EXCLUDED if not own and name in seen)
        return patterns.exclusion(seen) or first(by_default("bandit", name) for name in names)

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        if rule is None:
            return None
        code = rule.upper()
        skipped = (self.flag("-s", "--skip") or self._ini.get("skips"), self.config.get("skips"))
        for setting in filter(None, skipped):
            if code in setting.items():
                return setting.turns_off(code, code)
        tests = (self.flag("-t", "--tests") or self._ini.get("tests"), self.config.get("tests"))
        chosen = [setting for setting in tests if setting and setting.items()]
        if not re.fullmatch(_TESTS, code):
            return self.cannot_tell(rule)
        if chosen and not any(code in setting.items() for setting in chosen):
            return chosen[0].lacks(code)
        names = [name for name, _ in self.args.options]
        raised = max(map(names.count, ("-l", "-i"))) > 1 or self._ini.get("level", "confidence")
        if raised or set(self.args.values(*_THRESHOLDS)) & {"medium", "high"}:
            why = f"Whether {code} reaches this call's severity and confidence depends on the code."
            return unknown(why, f"Run bandit -t {code} with no threshold.")
        tuned = self.flag("-p", "--profile") or (code == "B101" and self.config.get("assert_used"))
        return self.cannot_tell(rule) if tuned else None
