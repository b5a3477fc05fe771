"""bandit."""

import posixpath
import re
from fnmatch import fnmatchcase
from functools import cached_property

from harness.repo.tree import Tree, join
from harness.tools.base import FAILS, Answer, Call, Check, Reaction
from harness.tools.linter import Linter, unless, words
from harness.tools.paths import seen_from
from harness.tools.settings import Section, Setting, named_file, read_section
from harness.tools.walk import Walk, by_default

# Matched anywhere in a path.
_EXCLUDED = (".svn", "CVS", ".bzr", ".hg", "__pycache__", ".tox", ".eggs")
_TESTS = r"B(10[1-8]|11[023]|20[12]|30[1-8]|31\d|32[134]|[456]0[1-9]|41[1235]|61[0-5]|70[1-4])"
_THRESHOLDS = ("--severity-level", "--confidence-level")


class Bandit(Linter):
    valued = words(
        "-a --aggregate -n --number -c --configfile -p --profile -t --tests -s --skip -f --format"
        " --severity-level --confidence-level --msg-template -o --output -x --exclude -b"
        " --baseline --ini"
    )

    @cached_property
    def _config(self) -> Section:
        """bandit reads pyproject.toml only when -c names it."""
        if not (flag := self.flag("-c", "--configfile") or self._ini.get("configfile")):
            return Section()
        path = named_file(self.tree, self.call, flag)
        return read_section(self.tree, path, "tool.bandit" * path.endswith(".toml")) or Section()

    @cached_property
    def _ini(self) -> Section:
        if flag := self.flag("--ini"):
            paths = [named_file(self.tree, self.call, flag)]
        else:
            folders = (join(self.call.cwd, word) for word in self.operands)
            below = (path for f in folders if f is not None for path in self.tree.under(f))
            paths = [path for path in below if posixpath.basename(path) == ".bandit"]
        return (read_section(self.tree, paths[0], "bandit") if paths else None) or Section()

    def outcome(self) -> Answer:
        if flag := self.flag("--exit-zero"):
            return flag.exits_zero()
        paths = [join(self.call.cwd, word) for word in self.operands]
        folders = paths and all(path is not None and self.tree.is_dir(path) for path in paths)
        if folders and not self.call.handed and not self._recursive:
            return self._not_recursive(Reaction.PRINTS)
        return FAILS

    @cached_property
    def _recursive(self) -> bool:
        setting = self.flag("-r", "--recursive") or self._ini.get("recursive")
        return bool(setting and setting.on)

    @staticmethod
    def _not_recursive(reaction: Reaction) -> Answer:
        return Answer(reaction, "Without -r, bandit skips folders.", "Add -r to the command.")

    @cached_property
    def _walk(self) -> Walk:
        targets = self._ini.get("targets")
        operands = self.operands or (targets.items() if targets else [])
        skips = None if self._recursive else self._not_recursive(Reaction.SKIPS)
        return Walk(self.call, operands, lambda *_: skips, default=())

    @cached_property
    def _exclude(self) -> tuple[Setting | None, list[tuple[Setting, str, str]]]:
        typed = self.flag("-x", "--exclude") or self._ini.get("exclude")
        found = []
        for setting in filter(None, (typed, self._config.get("exclude_dirs"))):
            for item in setting.items(","):
                folder = join(self.call.cwd, item) if setting is typed else None
                is_folder = folder is not None and self.tree.is_dir(folder)
                found.append((setting, item, posixpath.join(item, "*") if is_folder else item))
        return typed, found

    @cached_property
    def _spellings(self) -> dict[str | None, str]:
        return {join(self.call.cwd, word): word for word in self.operands}

    def miss(self, path: str) -> Answer | None:
        if miss := self._walk.miss(path):
            return miss
        # Excludes are matched on the path as typed, so `-r . -x tests` excludes nothing.
        root = self._walk.roots(path)[0]
        start = self._spellings.get(root) or seen_from(root, self.call.cwd)
        seen = start if root == path else posixpath.join(start, seen_from(path, root))
        own, patterns = self._exclude
        for setting, item, pattern in patterns:
            if pattern in seen or fnmatchcase(seen, pattern):
                return setting.excludes(item)
        names = (name for name in _EXCLUDED if not own and name in seen)
        return next((by_default("bandit", name) for name in names), None)

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        if rule is None:
            return None
        code = rule.upper()
        skips = (self.flag("-s", "--skip") or self._ini.get("skips"), self._config.get("skips"))
        for setting in filter(None, skips):
            if code in setting.items():
                return setting.turns_off(code, code)
        tests = (self.flag("-t", "--tests") or self._ini.get("tests"), self._config.get("tests"))
        chosen = [setting for setting in tests if setting and setting.items()]
        if not re.fullmatch(_TESTS, code):
            return self.cannot_tell(rule)
        if chosen and not any(code in setting.items() for setting in chosen):
            return chosen[0].lacks(code)
        names = [name for name, _ in self.args.options]
        raised = max(names.count("-l"), names.count("-i")) > 1 or self._ini.get(
            "level", "confidence"
        )
        if raised or set(self.args.values(*_THRESHOLDS)) & {"medium", "high"}:
            why = f"Whether {code} reaches this call's severity and confidence depends on the code."
            return Answer(Reaction.UNKNOWN, why, f"Run bandit -t {code} with no threshold.")
        tuned = self.flag("-p", "--profile") or (code == "B101" and self._config.get("assert_used"))
        return self.cannot_tell(rule) if tuned else None


def recognise(call: Call, tree: Tree) -> list[Check]:
    return unless(Bandit("bandit", call, tree))
