"""A tool with no model, so its spec also tells which files it reads."""

import re
from functools import cached_property

from harness.errors import Unreadable
from harness.formats.documents import as_strings
from harness.formats.remedy import AddFlag
from harness.repo.tree import join
from harness.text.regex import lazy
from harness.tools.base import (
    COMPUTED,
    Answer,
    Reaction,
    Undecided,
    first,
    skips,
    unknown,
    unreadable_file,
)
from harness.tools.comments import find_comment
from harness.tools.linter import INFORMATION
from harness.tools.paths import folder_of, relative
from harness.tools.settings import Setting, compile_setting
from harness.tools.spec import Texts
from harness.tools.spec_check import SpecCheck, tested
from harness.tools.spec_config import read_config
from harness.tools.spec_settings import holding, in_config, named
from harness.tools.targets import Targets
from harness.tools.walk import Selector, ignored_by

_BETWEEN_GLOBS = r",(?![^{]*\})|\n"
_UNREAD_GLOB = lazy(rf"{COMPUTED}|[?*+@!]\(")


class PlainCheck(SpecCheck):
    read_config = staticmethod(read_config)

    def _is_idle(self) -> bool:
        """Here `-threshold` may be one flag, and `-h` may have another meaning."""
        spec = self.spec
        taken = {*spec.takes_value, *(name for name, _ in tested(spec))}
        idle = ({*INFORMATION} - taken) | {*spec.checks_nothing_with}
        flags = [word.partition("=")[0] for word in self.call.args if word.startswith("-")]
        verbs = [word for word in self.args.operands if word in idle and not self._exists(word)]
        return bool(verbs) or not idle.isdisjoint(flags)

    def miss(self, path: str) -> Answer | None:
        if "always" in self.spec.exits_zero_with:
            return None
        if not self.spec.handles(path):
            why = f"{self.spec.name} checks only {', '.join(self.spec.files)}."
            return skips(why, "Narrow the constraint's `paths` to those.")
        if self.unlisted:
            return (self.call.handed and self.call.handed(path)) or self.unlisted
        return self.unreached(path) or self._excluded(path) or self._nested(path)

    def unreached(self, path: str) -> Answer | None:
        """Why neither the call nor the config points the tool at the file."""
        if not (self.operands or self.call.handed) and self.included:
            return self.omitted(path)
        if miss := self.targets.miss(path):
            return self._doubt if miss.reaction is Reaction.SKIPS and self._doubt else miss
        entries, targets = self.spec.recursive_with, self.targets
        if not entries or targets.named(path) or folder_of(path) in targets.paths:
            return None
        if any(holding(self, entries)):
            return None
        fix = AddFlag(entries[0]) if entries[0][0] == "-" else "Run it in each folder."
        return skips(f"{self.spec.name} does not enter the folders below the one it is given.", fix)

    @cached_property
    def targets(self) -> Targets:
        paths = [word for word in self.operands if not word.startswith("!")]
        return Targets(self.call, paths, self.spec.default_paths or self.default_operands)

    @cached_property
    def included(self) -> list[tuple[Setting, Targets]]:
        found = (each for name in self.spec.includes for each in named(self, name, every=True))
        return [(each, self._listed(each)) for each in found]

    def _listed(self, setting: Setting) -> Targets:
        """A glob may stand for folders."""
        words = [form for word in setting.items(_BETWEEN_GLOBS) for form in (word, f"{word}/**")]
        return Targets(self.call._replace(cwd=setting.folder, handed=None), words, ())

    def omitted(self, path: str) -> Answer | None:
        missed = self.included and all(targets.miss(path) for _, targets in self.included)
        return self.included[0][0].omits() if missed else None

    @property
    def lists_files(self) -> bool:
        return not self.unlisted

    @cached_property
    def unlisted(self) -> Answer | None:
        """Why the files that the call checks cannot be told."""
        spec = self.spec
        why = f"The audit cannot tell which files {spec.name} checks"
        fix = "Leave `paths` out of the constraint, or show it with `audit --prove`."
        try:
            for entry, setting, _ in holding(self, spec.files_unknown_with):
                if entry != "always":
                    return unknown(f"{why}, because of {setting.name}.", fix, setting.place())
                if not self.call.handed:
                    return unknown(f"{why}.", fix)
            if self._lists_computed():
                return unknown(f"{why} without running its config.", fix, self.config.place())
        except Undecided as undecided:
            return undecided.answer
        except Unreadable as error:
            return unreadable_file(error)
        return None

    def _lists_computed(self) -> bool:
        """Whether the config's lists of files hold what only a run can tell, or may be hidden."""
        if not (names := (*self.spec.includes, *self.spec.excludes)):
            return False
        stored = (each.raw for each in self._lists(names) if each.document)
        texts = (text for raw in stored for text in as_strings(raw))
        return COMPUTED in self.config.data or any(map(_UNREAD_GLOB.search, texts))

    @cached_property
    def _doubt(self) -> Answer | None:
        """An operand that is nothing to check may be a subcommand, or a flag's value."""
        for word in self.operands:
            path = join(self.call.cwd, word)
            real = path is not None and (
                self.tree.is_dir(path) or (path in self.tree and self.spec.handles(path))
            )
            if not real and not re.search(f"[*?{{{COMPUTED}]", word):
                why = f"{self.spec.name} is given '{word}', which is no file that it checks."
                listing = self.spec.path and f", or list the word or its flag in {self.spec.path}"
                return unknown(why, f"Name the files in the command{listing}.")
        return None

    def _lists(self, names: Texts) -> list[Setting]:
        """Tools differ in whether patterns start beside the config or where they run."""
        found = [each for name in names for each in named(self, name, every=True)]
        return found + [each._replace(folder=self.call.cwd) for each in found]

    @cached_property
    def _selectors(self) -> list[Selector]:
        # An operand such as `!dist/**` leaves files out too.
        negated = [word[1:] for word in self.operands if word.startswith("!")]
        lists = [*self._lists(self.spec.excludes), Setting("The command", negated, self.call.cwd)]
        return [
            Selector(each._replace(raw=each.items(_BETWEEN_GLOBS)), dots=True) for each in lists
        ]

    def _excluded(self, path: str) -> Answer | None:
        for setting in self._lists(self.spec.excludes_regex):
            seen = relative(path, setting.folder)
            for pattern in as_strings(setting.value):
                if seen and pattern and compile_setting(setting, pattern).search(seen):
                    return setting.excludes(pattern)
        files = (join(self.call.cwd, name) for name in self.spec.ignore_files)
        listed = first(ignored_by(self.tree, file, path) for file in files)
        return listed or first(selector.exclusion(path) for selector in self._selectors)

    def _nested(self, path: str) -> Answer | None:
        """A config nearer to the file matters if it sets something that the spec tests."""
        spec = self.spec
        if not spec.nested_configs or self.flag(*spec.config_flags):
            return None
        near = self.nearest_config(folder_of(path))
        if near.folder == self.config.folder and self.config.document:
            return None
        names = (*spec.includes, *spec.excludes, *(name for name, _ in tested(spec)))
        for setting in (each for name in names for each in in_config(near, name.split("."))):
            why = f"A config below the folder where {spec.name} runs sets {setting.name}."
            return unknown(why, f"Run {spec.name} in that folder too.", setting.place())
        return None

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        for pattern in self.spec.file_off:
            if comment := find_comment(self.tree, path, pattern):
                return comment.turns_off(rule)
        return super().rule_off(path, rule)
