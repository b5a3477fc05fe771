"""black."""

import posixpath
import re
from functools import cached_property

from harness.formats.documents import as_strings
from harness.formats.remedy import AddFlag
from harness.tools.base import FAILS, Answer, prints
from harness.tools.linter import words
from harness.tools.models.python.comments import format_off
from harness.tools.paths import seen_from
from harness.tools.settings import Section, Setting, compile_setting, enabled
from harness.tools.spec_check import SpecCheck
from harness.tools.walk import by_default, ignored

_EXCLUDED = words(
    ".direnv .eggs .git .hg .ipynb_checkpoints .mypy_cache .nox .pytest_cache .ruff_cache .tox"
    " .svn .venv .vscode __pypackages__ _build buck-out build dist venv"
)


class Black(SpecCheck):
    default_operands = ()

    @cached_property
    def _project(self) -> Section:
        return self.nearest_config(self.common_folder(self.operands))

    @cached_property
    def config(self) -> Section:
        flag = self.flag("--config")
        return self.read_table(flag, "tool.black") if flag else self._project

    @cached_property
    def _patterns(self) -> dict[str, tuple[Setting, re.Pattern[str]]]:
        found = {}
        for name in ("exclude", "extend-exclude", "force-exclude", "include"):
            if setting := self.option(f"--{name}"):
                text = "".join(as_strings(setting.value)) or ("" if name == "include" else "(?!)")
                found[name] = (setting, compile_setting(setting, text, re.X if "\n" in text else 0))
        return found

    def outcome(self) -> Answer:
        if enabled(self.option("--check")):
            return FAILS
        if enabled(self.option("--diff")):
            why = "Without --check, black --diff prints the changes and exits 0."
            return prints(why, AddFlag("--check"))
        return self.rewrites("--check")

    def miss(self, path: str) -> Answer | None:
        return self.walk.miss(path, self._force_excludes)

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

    def excludes(self, entry: str, is_folder: bool) -> Answer | None:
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
