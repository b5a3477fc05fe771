"""codespell."""

import posixpath
from fnmatch import fnmatchcase
from functools import cached_property

from harness.repo.tree import Tree, join
from harness.tools.base import FAILS, Answer, Call, Check, Reaction
from harness.tools.models.python.linter import Linter, unless, words
from harness.tools.models.python.settings import (
    Section,
    Setting,
    find_section,
    named_file,
    read_section,
)
from harness.tools.models.python.walk import Walk, relative

_CONFIGS = ("pyproject.toml#tool.codespell", "setup.cfg#codespell", ".codespellrc#codespell")


class Codespell(Linter):
    quiet = True
    status = 65
    valued = words(
        "-D --dictionary --builtin --ignore-regex --ignore-multiline-regex -I --ignore-words -L"
        " --ignore-words-list --uri-ignore-words-list -r --regex --uri-regex -S --skip -x"
        " --exclude-file -i --interactive -q --quiet-level -A --after-context -B --before-context"
        " -C --context --config --toml"
    )

    @cached_property
    def _configs(self) -> list[Section]:
        """Weakest first."""
        found = [find_section(self.tree, [self.call.cwd], name) for name in _CONFIGS]
        for index, flag, table in ((1, "--toml", "tool.codespell"), (4, "--config", "codespell")):
            if setting := self.flag(flag):
                path = named_file(self.tree, self.call, setting)
                found.insert(index, read_section(self.tree, path, table) or Section())
        return found

    def _configured(self, name: str) -> Setting | None:
        return next(filter(None, (config.get(name) for config in reversed(self._configs))), None)

    def _switch(self, flag: str, short: str) -> Setting | None:
        """In an INI file, a switch is on whatever its value."""
        setting = self.flag(flag, short) or self._configured(flag[2:])
        return setting if setting and setting.value is not False else None

    def outcome(self) -> Answer:
        if setting := self._switch("--write-changes", "-w"):
            why = f"With {setting.name}, codespell corrects the files and exits 0."
            return setting.answer(Reaction.REWRITES, why, f"Remove {setting.name}.")
        return FAILS

    @cached_property
    def _skips(self) -> list[tuple[Setting, str]]:
        settings = filter(None, (self._configured("skip"), self.flag("-S", "--skip", every=True)))
        return [(setting, item) for setting in settings for item in setting.items("[,\n]")]

    @cached_property
    def _walk(self) -> Walk:
        return Walk(self.call, self.operands, self._excludes)

    @cached_property
    def _prefix(self) -> str:
        """Patterns are matched on the path as typed, which starts with ./ under the default."""
        dotted = (
            w[:2] in (".", "./") and join(self.call.cwd, w) is not None for w in self.operands
        )
        return "./" if any(dotted) or not (self.operands or self.call.handed) else ""

    def miss(self, path: str) -> Answer | None:
        return self._walk.miss(path, self._excludes_operand)

    def _excludes_operand(self, entry: str, is_folder: bool) -> Answer | None:
        if entry == self.call.cwd:
            return None
        return self._hidden(entry) or (None if is_folder else self._skipped(self._typed(entry)))

    def _excludes(self, entry: str, is_folder: bool) -> Answer | None:
        return self._hidden(entry) or self._skipped(posixpath.basename(entry), self._typed(entry))

    def _typed(self, entry: str) -> str:
        return self._prefix + relative(entry, self.call.cwd)

    def _skipped(self, *spellings: str) -> Answer | None:
        for setting, pattern in self._skips:
            if any(fnmatchcase(spelling, pattern) for spelling in spellings):
                return setting.excludes(pattern)
        return None

    def _hidden(self, entry: str) -> Answer | None:
        if posixpath.basename(entry)[:1] != "." or self._switch("--check-hidden", "-H"):
            return None
        why = "codespell leaves out hidden files by default."
        return Answer(Reaction.SKIPS, why, "Add --check-hidden to the command.")


def recognise(call: Call, tree: Tree) -> list[Check]:
    return unless(Codespell("codespell", call._replace(program="codespell"), tree))
