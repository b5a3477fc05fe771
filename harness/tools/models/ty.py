"""ty."""

import posixpath
from functools import cached_property

from harness.formats.documents import as_list
from harness.repo.tree import Tree, ancestors
from harness.tools.base import FAILS, Answer, Call, Check, Reaction
from harness.tools.linter import Linter, unless, words
from harness.tools.models.python.comments import comments
from harness.tools.models.python.pins import parse_version, pinned
from harness.tools.settings import Section, Setting, find_section, named_file, read_section
from harness.tools.walk import Selector, Walk, by_default, ignored

_EXCLUDED = words(
    ".bzr .direnv .eggs .git .git-rewrite .hg .mypy_cache .nox .pants.d .pytype .ruff_cache .svn"
    " .tox .venv __pypackages__ _build buck-out dist node_modules venv"
)


class Ty(Linter):
    valued = words(
        "--baseline --project --python --venv --typeshed --extra-search-path --python-version"
        " --python-platform -c --config --config-file --output-format --error --warn --ignore"
        " --exclude --color"
    )

    @cached_property
    def _config(self) -> Section:
        project = self.flag("--project")
        start = named_file(self.tree, self.call, project) if project else self.call.cwd
        if flag := self.flag("--config-file"):
            found = read_section(self.tree, named_file(self.tree, self.call, flag))
            return (found or Section())._replace(folder=start)
        found = find_section(self.tree, ancestors(start), "ty.toml", "pyproject.toml#tool.ty")
        if found.document:
            return found
        holders = (f for f in ancestors(start) if posixpath.join(f, "pyproject.toml") in self.tree)
        return Section(folder=next(holders, start))

    def outcome(self) -> Answer:
        if flag := self.flag("--add-ignore", "--update-baseline"):
            why = f"With {flag.name}, ty silences each finding and exits 0."
            return Answer(Reaction.REWRITES, why, f"Remove {flag.name}.")
        flag = self.flag("--exit-zero")
        return flag.exits_zero() if flag else FAILS

    @cached_property
    def _walk(self) -> Walk:
        return Walk(self.call, self.operands[1:], self._excludes, [f"//{self._config.folder}"])

    @cached_property
    def _selectors(self) -> tuple[Selector, Selector, Selector]:
        src = self._config.sub("src")
        settings = (src.get("include"), src.get("exclude"), self.flag("--exclude", every=True))
        include, exclude, flag = (Selector(setting, anchored=True) for setting in settings)
        return include, exclude, flag

    def miss(self, path: str) -> Answer | None:
        return self._walk.miss(path, self._excludes if self.flag("--force-exclude") else None)

    def _excludes(self, entry: str, is_folder: bool) -> Answer | None:
        include, *excludes = self._selectors
        for selector in excludes:
            if answer := selector.exclusion(entry, is_folder):
                return answer
        if include.setting and not is_folder and include.match(entry) is None:
            return include.setting.omits()
        if (name := posixpath.basename(entry)) in _EXCLUDED:
            return by_default("ty", name)
        obeys = self._config.sub("src").get("respect-ignore-files")
        if self.flag("--no-respect-ignore-files") or (obeys and not obeys.on):
            return None
        return ignored(self.tree, entry, is_folder)

    @cached_property
    def _overrides(self) -> list[tuple[Selector, Selector, Section]]:
        count = len(as_list(self._config.data.get("overrides")))
        sections = (self._config.sub("overrides", index) for index in range(count))
        return [
            (
                Selector(section.get("include"), anchored=True),
                Selector(section.get("exclude"), anchored=True),
                section.sub("rules"),
            )
            for section in sections
        ]

    def _level(self, path: str, rule: str) -> Setting | None:
        for include, exclude, rules in self._overrides[::-1]:
            applies = not include.setting or include.match(path) is not None
            if applies and exclude.match(path) is None and (found := rules.get(rule, "all")):
                return found
        for name, value in reversed(self.args.options):
            if name in ("--error", "--warn", "--ignore") and value in (rule, "all"):
                return Setting(str(value), name[2:])
        return self._config.sub("rules").get(rule, "all")

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        for comment in comments(self.tree, path, r"# *(?:type|ty): *ignore", "type", "ty"):
            if comment.leading and ("[" not in comment.text or (rule and rule in comment.text)):
                return comment.turns_off(rule)
        if rule is None:
            return None
        level = None if self.flag("-c", "--config") else self._level(path, rule)
        if level and level.value == "ignore":
            return level.answer(Reaction.RULE_OFF, f"{rule} is ignored.", f'Set {rule} to "error".')
        # `all` does not show that the rule exists.
        if not level or level.name == "all":
            return self.cannot_tell(rule)
        return self._warning(level) if level.value == "warn" else None

    def _warning(self, level: Setting) -> Answer | None:
        fix = f'Set {level.name} to "error".'
        strict = self.flag("--error-on-warning") or self._config.sub("terminal").get(
            "error-on-warning"
        )
        if self.flag("--exit-zero-on-warning") or (strict and not strict.on):
            return level.answer(
                Reaction.PRINTS, f"{level.name} only warns, and warnings exit 0.", fix
            )
        version = parse_version(self.call.version) or pinned(self.tree, self.call.cwd, "ty")
        if strict or not version or version >= (1, 5):
            return None
        why = f"{level.name} only warns, and early releases of ty exit 0 on warnings."
        return level.answer(Reaction.UNKNOWN, why, fix)


def recognise(call: Call, tree: Tree) -> list[Check]:
    check = Ty("ty", call, tree)
    return unless(check, "-W", "--watch") if check.operands[:1] == ["check"] else []
