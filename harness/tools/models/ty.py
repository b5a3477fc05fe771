"""ty."""

import posixpath
from functools import cached_property, partial

from harness.tools.base import Answer, Reaction, first
from harness.tools.linter import words
from harness.tools.models.python.comments import comments
from harness.tools.models.python.pins import parse_version, pinned
from harness.tools.paths import find_up, folder_of
from harness.tools.settings import Section, Setting
from harness.tools.spec_check import SpecCheck
from harness.tools.walk import Selector, Walk, by_default, ignored

_EXCLUDED = words(
    ".bzr .direnv .eggs .git .git-rewrite .hg .mypy_cache .nox .pants.d .pytype .ruff_cache .svn"
    " .tox .venv __pypackages__ _build buck-out dist node_modules venv"
)
_selector = partial(Selector, anchored=True)


class Ty(SpecCheck):
    @cached_property
    def config(self) -> Section:
        project = self.flag("--project")
        start = self.named_file(project) if project else self.call.cwd
        if flag := self.flag("--config-file"):
            return self.read_named(flag)._replace(folder=start)
        if (found := self.nearest_config(start)).document:
            return found
        manifest = find_up(self.tree, start, ("pyproject.toml",))
        return Section(folder=folder_of(manifest) if manifest else start)

    def outcome(self) -> Answer:
        flag = self.flag("--add-ignore", "--update-baseline")
        return flag.rewrites("ty silences each finding") if flag else super().outcome()

    @cached_property
    def walk(self) -> Walk:
        return Walk(self.call, self.operands, self.excludes, [f"//{self.config.folder}"])

    @cached_property
    def _selectors(self) -> list[Selector]:
        """What it includes, then what it excludes."""
        listed = (self.stored("src", "include"), self.stored("src", "exclude"))
        return [_selector(setting) for setting in (*listed, self.flag("--exclude", every=True))]

    def miss(self, path: str) -> Answer | None:
        return self.walk.miss(path, self.excludes if self.flag("--force-exclude") else None)

    def excludes(self, entry: str, is_folder: bool) -> Answer | None:
        include, *excludes = self._selectors
        if answer := first(selector.exclusion(entry, is_folder) for selector in excludes):
            return answer
        if include.setting and not is_folder and include.match(entry) is None:
            return include.setting.omits()
        if (name := posixpath.basename(entry)) in _EXCLUDED:
            return by_default("ty", name)
        obeys = self.stored("src", "respect-ignore-files")
        if self.flag("--no-respect-ignore-files") or (obeys and not obeys.on):
            return None
        return ignored(self.tree, entry, is_folder)

    @cached_property
    def _overrides(self) -> list[tuple[Selector, Selector, Section]]:
        return [
            (_selector(one.get("include")), _selector(one.get("exclude")), one.sub("rules"))
            for one in self.config.each("overrides")
        ]

    def _level(self, path: str, rule: str) -> Setting | None:
        for include, exclude, rules in self._overrides[::-1]:
            applies = not include.setting or include.match(path) is not None
            if applies and exclude.match(path) is None and (found := rules.get(rule, "all")):
                return found
        for name, value in reversed(self.args.options):
            if name in ("--error", "--warn", "--ignore") and value in (rule, "all"):
                return Setting(str(value), name[2:])
        return self.config.sub("rules").get(rule, "all")

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        for comment in comments(self.tree, path, r"# *(?:type|ty): *ignore", "type", "ty"):
            if comment.leading and ("[" not in comment.text or (rule and rule in comment.text)):
                return comment.turns_off(rule)
        if rule is None:
            return None
        level = None if self.flag("-c", "--config") else self._level(path, rule)
        if level and level.value == "ignore":
            return level.not_error(Reaction.RULE_OFF, f"{rule} is ignored.")
        # `all` does not show that the rule exists.
        if not level or level.name == "all":
            return self.cannot_tell(rule)
        return self._warning(level) if level.value == "warn" else None

    def _warning(self, level: Setting) -> Answer | None:
        strict = self.flag("--error-on-warning") or self.stored("terminal", "error-on-warning")
        if self.flag("--exit-zero-on-warning") or (strict and not strict.on):
            why = f"{level.name} only warns, and warnings exit 0."
            return level.not_error(Reaction.PRINTS, why)
        version = parse_version(self.call.version) or pinned(self.tree, self.call.cwd, "ty")
        if strict or not version or version >= (1, 5):
            return None
        why = f"{level.name} only warns, and early releases of ty exit 0 on warnings."
        return level.not_error(Reaction.UNKNOWN, why)
