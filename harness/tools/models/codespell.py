"""codespell."""

import posixpath
from fnmatch import fnmatchcase
from functools import cached_property

from harness.formats.remedy import AddFlag
from harness.repo.tree import Tree, join
from harness.tools.base import FAILS, Answer, Call, Check, skips
from harness.tools.settings import Section, Setting, find_section
from harness.tools.spec_check import SpecCheck


class Codespell(SpecCheck):
    @cached_property
    def sections(self) -> list[Section]:
        found = [find_section(self.tree, [self.call.cwd], name) for name in self.spec.configs]
        for index, flag, table in ((1, "--toml", "tool.codespell"), (4, "--config", "codespell")):
            if setting := self.flag(flag):
                found.insert(index, self.read_table(setting, table))
        return found[::-1]

    def _switch(self, flag: str, short: str) -> Setting | None:
        """In an INI file, a switch is on whatever its value."""
        setting = self.flag(flag, short) or self.stored(flag[2:])
        return setting if setting and setting.value is not False else None

    def outcome(self) -> Answer:
        if setting := self._switch("--write-changes", "-w"):
            return setting.rewrites("codespell corrects the files")
        return FAILS

    @cached_property
    def _skips(self) -> list[tuple[Setting, str]]:
        settings = filter(None, (self.stored("skip"), self.flag("-S", "--skip", every=True)))
        return [(setting, item) for setting in settings for item in setting.items("[,\n]")]

    @cached_property
    def _prefix(self) -> str:
        """Patterns are matched on the path as typed, which starts with ./ under the default."""
        dotted = (
            w[:2] in (".", "./") and join(self.call.cwd, w) is not None for w in self.operands
        )
        return "./" if any(dotted) or not (self.operands or self.call.handed) else ""

    def miss(self, path: str) -> Answer | None:
        return self.walk.miss(path, self._excludes_operand)

    def _excludes_operand(self, entry: str, is_folder: bool) -> Answer | None:
        if entry == self.call.cwd:
            return None
        return self._hidden(entry) or (None if is_folder else self._skipped(self._typed(entry)))

    def excludes(self, entry: str, is_folder: bool) -> Answer | None:
        return self._hidden(entry) or self._skipped(posixpath.basename(entry), self._typed(entry))

    def _typed(self, entry: str) -> str:
        return self._prefix + self.seen(entry)

    def _skipped(self, *spellings: str) -> Answer | None:
        for setting, pattern in self._skips:
            if any(fnmatchcase(spelling, pattern) for spelling in spellings):
                return setting.excludes(pattern)
        return None

    def _hidden(self, entry: str) -> Answer | None:
        if posixpath.basename(entry)[:1] != "." or self._switch("--check-hidden", "-H"):
            return None
        why = "codespell leaves out hidden files by default."
        return skips(why, AddFlag("--check-hidden"))


def recognise(call: Call, tree: Tree) -> list[Check]:
    return Codespell("codespell", call._replace(program="codespell"), tree).made()
