"""isort."""

import posixpath
from fnmatch import fnmatchcase
from functools import cached_property, partial

from harness.formats.remedy import AddFlag
from harness.repo.tree import ancestors, join
from harness.tools.base import FAILS, Answer, prints
from harness.tools.comments import find_comment
from harness.tools.linter import words
from harness.tools.models.python.comments import comments
from harness.tools.paths import seen_from
from harness.tools.settings import Section, Setting, enabled, find_section
from harness.tools.spec_check import SpecCheck
from harness.tools.walk import Patterns, by_default, ignored

_SKIPPED = words(
    ".bzr .direnv .eggs .git .hg .mypy_cache .nox .pants.d .pytype .svn .tox .venv __pypackages__"
    " _build buck-out build dist node_modules venv"
)
_SETTINGS = ("--sp", "--settings-path", "--settings-file", "--settings")
_SKIPS = (("--skip", "-s"), ("--extend-skip",), ("--skip-glob", "--sg"), ("--extend-skip-glob",))


class Isort(SpecCheck):
    default_operands = ()

    @cached_property
    def config(self) -> Section:
        if flag := self.flag(*_SETTINGS):
            start = self.named_file(flag)
            if start in self.tree:
                tables = ("tool.isort", "settings", "isort", "tool:isort")
                return find_section(self.tree, [""], *(f"{start}#{table}" for table in tables))
        else:
            start = self.common_folder(self.operands[:1])
        own, *shared = self.config_names
        return find_section(self.tree, ancestors(start), f"{own}#settings", f"{own}#isort", *shared)

    def outcome(self) -> Answer:
        if enabled(self.flag("--check", "--check-only", "-c") or self.config.get("check")):
            return FAILS
        if flag := self.flag("--diff", "--df", "--stdout", "-d"):
            why = f"Without --check-only, isort {flag.name} prints the changes and exits 0."
            return prints(why, AddFlag("--check-only"))
        return self.rewrites("--check-only")

    @cached_property
    def _skips(self) -> tuple[Setting | None, Patterns]:
        found = [self.flag(*flags, every=True) or self.config.get(flags[0][2:]) for flags in _SKIPS]
        return found[0], Patterns(found, lambda s, item: partial(self._skipped, s, item), "[,\n]")

    def _skipped(self, setting: Setting, item: str, entry: str) -> bool:
        name = seen_from(entry, self.config.folder if self.config.document else self.call.cwd)
        if setting.name.endswith(("glob", "--sg")):
            return fnmatchcase(name, item) or fnmatchcase(f"/{name}", item)
        return item in name.split("/") or join(self.call.cwd, item) == entry

    def miss(self, path: str) -> Answer | None:
        filters = enabled(self.option("--filter-files"))
        return self.walk.miss(path, self.excludes if filters else None)

    def excludes(self, entry: str, is_folder: bool) -> Answer | None:
        own, patterns = self._skips
        if answer := patterns.exclusion(entry):
            return answer
        if not own and posixpath.basename(entry) in _SKIPPED:
            return by_default("isort", posixpath.basename(entry))
        obeys = enabled(self.option("--skip-gitignore", "--gitignore"))
        # isort asks git, which does not ignore a committed file.
        hidden = obeys and not self.tree.exists(entry)
        return ignored(self.tree, entry, is_folder) if hidden else None

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        if comment := find_comment(self.tree, path, r"(?m)(?:^# *)?isort: ?skip_file"):
            return comment.turns_off("import sorting")
        switches = comments(self.tree, path, r"# isort: o(?:n|ff)\b", "isort")
        if switches and switches[0].leading and all("off" in one.text for one in switches):
            return switches[0].turns_off("import sorting")
        return self.cannot_tell(rule)
