"""black."""

import posixpath
import re
from functools import cached_property

from harness.formats.documents import as_strings
from harness.repo.tree import Tree, ancestors
from harness.tools.base import FAILS, Answer, Call, Check, Reaction
from harness.tools.linter import Linter, unless, words
from harness.tools.models.python.comments import format_off
from harness.tools.paths import seen_from
from harness.tools.settings import (
    Section,
    Setting,
    compile_setting,
    find_section,
    named_file,
    read_section,
)
from harness.tools.walk import Walk, by_default, common_folder, ignored

_EXCLUDED = words(
    ".direnv .eggs .git .hg .ipynb_checkpoints .mypy_cache .nox .pytest_cache .ruff_cache .tox"
    " .svn .venv .vscode __pypackages__ _build buck-out build dist venv"
)


class Black(Linter):
    valued = words(
        "-c --code -l --line-length -t --target-version --python-cell-magics --line-ranges"
        " --required-version --exclude --extend-exclude --force-exclude --stdin-filename --include"
        " -W --workers --config --enable-unstable-feature --cache-dir"
    )

    @cached_property
    def _project(self) -> Section:
        folders = ancestors(common_folder(self.tree, self.call, self.operands))
        return find_section(self.tree, folders, "pyproject.toml#tool.black")

    @cached_property
    def config(self) -> Section:
        if flag := self.flag("--config"):
            path = named_file(self.tree, self.call, flag)
            return read_section(self.tree, path, "tool.black") or Section()
        return self._project

    @cached_property
    def _patterns(self) -> dict[str, tuple[Setting, re.Pattern[str]]]:
        found = {}
        for name in ("exclude", "extend-exclude", "force-exclude", "include"):
            if setting := self.option(f"--{name}"):
                text = "".join(as_strings(setting.value)) or ("" if name == "include" else "(?!)")
                found[name] = (setting, compile_setting(setting, text, re.X if "\n" in text else 0))
        return found

    @cached_property
    def _walk(self) -> Walk:
        return Walk(self.call, self.operands, self._excludes, default=())

    def outcome(self) -> Answer:
        check, diff = (self.option(flag) for flag in ("--check", "--diff"))
        if check and check.on:
            return FAILS
        if diff and diff.on:
            why = "Without --check, black --diff prints the changes and exits 0."
            return Answer(Reaction.PRINTS, why, "Add --check to the command.")
        return self.rewrites("--check")

    def miss(self, path: str) -> Answer | None:
        return self._walk.miss(path, self._force_excludes)

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        return format_off(self.tree, path) or self.cannot_tell(rule)

    def _search(self, name: str, entry: str, is_folder: bool) -> Answer | None:
        if name in self._patterns:
            setting, regex = self._patterns[name]
            match = regex.search("/" + seen_from(entry, self._project.folder) + "/" * is_folder)
            if match and match[0]:
                return setting.excludes(str(setting.value))
        return None

    def _force_excludes(self, entry: str, is_folder: bool) -> Answer | None:
        return None if is_folder else self._search("force-exclude", entry, False)

    def _excludes(self, entry: str, is_folder: bool) -> Answer | None:
        for name in ("exclude", "extend-exclude", "force-exclude"):
            if answer := self._search(name, entry, is_folder):
                return answer
        if not is_folder and "include" in self._patterns:
            setting, regex = self._patterns["include"]
            if not regex.search("/" + seen_from(entry, self._project.folder)):
                return setting.omits()
        if "exclude" in self._patterns:
            return None
        seen = seen_from(entry if is_folder else posixpath.dirname(entry), self._project.folder)
        if names := _EXCLUDED.intersection(seen.split("/")):
            return by_default("black", min(names))
        return ignored(self.tree, entry, is_folder)


def recognise(call: Call, tree: Tree) -> list[Check]:
    return unless(Black("black", call, tree), "-c", "--code")
