"""The checks that a spec drives. A model builds on SpecCheck, and adds what data cannot say."""

import re
from functools import cached_property

from harness.formats.documents import as_strings
from harness.formats.remedy import AddFlag
from harness.repo.tree import Tree, join
from harness.tools.arguments import Arguments, clustered
from harness.tools.base import (
    COMPUTED,
    FAILS,
    Answer,
    Call,
    Check,
    Reaction,
    first,
    prints,
    skips,
    unknown,
)
from harness.tools.linter import INFORMATION, Linter
from harness.tools.paths import relative
from harness.tools.settings import Setting, compile_setting
from harness.tools.spec import Spec, Texts
from harness.tools.spec_registry import specs
from harness.tools.spec_settings import holding, named, split
from harness.tools.walk import Selector, ignored_by


def _arguments(spec: Spec, words: tuple[str, ...]) -> Arguments:
    """A flag takes a value if the spec says so, or tests that value."""
    tested = [split(entry) for entry in spec.tests]
    valued = {*spec.takes_value, *spec.config_flags, *spec.excludes, *spec.excludes_regex}
    valued |= {name for name, values in tested if {*values} - {"true", "false"}}
    flags = (*valued, *spec.checks_nothing_with, *(name for name, _ in tested))
    parse = Arguments if re.search(r"(?m)^-\w\w", "\n".join(flags)) else clustered
    return parse(words, {name for name in valued if name.startswith("-")})


class SpecCheck(Linter):
    """The spec tells whether a call checks anything, and what a finding does."""

    def __init__(self, tool: str, call: Call, tree: Tree) -> None:
        spec = specs(tree)[tool]
        super().__init__(tool, call, tree, _arguments(spec, call.args))
        if self.args.has(*spec.no_config_with):
            self.config_names = ()
        typed = (command.split() for command in spec.subcommands)
        self.subcommand = next((w for w in typed if self.args.operands[: len(w)] == w), [])

    def made(self) -> list[Check]:
        """This check, unless the call does something else."""
        empty = self.spec.needs_files and not (self.operands or self.call.handed)
        other_command = self.spec.subcommands and not self.subcommand
        return [] if self._is_idle() or empty or other_command else [self]

    def _is_idle(self) -> bool:
        return self.args.has(*INFORMATION, *self.spec.checks_nothing_with)

    @cached_property
    def operands(self) -> list[str]:
        verbs = self.spec.tests
        return [word for word in super().operands[len(self.subcommand) :] if word not in verbs]

    def outcome(self) -> Answer:
        spec = self.spec
        if "always" in spec.exits_zero_with:
            why = f"{spec.name} only reports its findings, and they do not fail the job."
            return prints(why, spec.advice.get("always", "Add a step that fails on its findings."))
        repairs = f"{spec.name} repairs the files and exits 0"
        reports = "findings are reported and the exit status is 0"
        unclear = f"the audit cannot tell which findings fail {spec.name}"
        return (
            self._blame(spec.rewrites, Reaction.REWRITES, repairs)
            or self._blame(spec.exits_zero_with, Reaction.PRINTS, reports)
            or self._lacks(spec.fails_only_with)
            or self._blame(spec.unknown_with, Reaction.UNKNOWN, unclear)
            or FAILS
        )

    def _blame(self, entries: Texts, reaction: Reaction, effect: str) -> Answer | None:
        """The answer for the first of these entries that holds."""
        spec = self.spec
        near = [join(self.call.cwd, name.partition("#")[0]) for name in spec.configs]
        for entry, at, value in holding(self, entries):
            if at.document and at.document.path not in near and not self.flag(*spec.config_flags):
                file = at.document.path
                why = f"Whether {spec.name} reads {file} from a folder below is not known."
                return unknown(why, "Name the config in the command.", at.place())
            what = f"{at.name} {value}".strip()
            fix = at.removal(say=spec.advice.get(entry, f"Remove {what}."))
            return at.answer(reaction, f"With {what}, {effect}.", fix)
        return None

    def _lacks(self, entries: Texts) -> Answer | None:
        if not entries or any(holding(self, entries)):
            return None
        name, values = split(entries[0])
        what, tool = " ".join([name, *values[:1]]), self.spec.name
        if COMPUTED in self.operands:
            why = f"An argument of {tool} is computed at run time, and may be {what}."
            return unknown(why, f"Write {what} out in the command.")
        say = self.spec.advice.get(entries[0], "")
        fix = AddFlag(what, say=say) if name.startswith("-") else say or f"Give {tool} {what}."
        return prints(f"Without {what}, {tool} exits 0 whatever it finds.", fix)

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        for _, setting, item in holding(self, self.spec.rule_off, rule or "", path, every=True):
            return setting.turns_off(rule or "every rule", item)
        # No key of a spec can show that a rule is on, so the usual advice would not help.
        fix = "Drop `rules` from the constraint, or show it with `audit --prove`."
        doubt = self.cannot_tell(rule)
        return doubt and doubt._replace(fix=fix)


class PlainCheck(SpecCheck):
    """A tool with no model, so its spec also tells which files it reads."""

    def _is_idle(self) -> bool:
        """Here `-threshold` may be one flag, and `-h` may have another meaning."""
        spec = self.spec
        taken = {*spec.takes_value, *(split(each)[0] for each in spec.tests)}
        idle = ({*INFORMATION} - taken) | {*spec.checks_nothing_with}
        return any(word.partition("=")[0] in idle for word in self.call.args)

    def miss(self, path: str) -> Answer | None:
        if "always" in self.spec.exits_zero_with:
            return None
        if not self.spec.handles(path):
            why = f"{self.spec.name} checks only {', '.join(self.spec.files)}."
            return skips(why, "Narrow the constraint's `paths` to those.")
        if miss := super().miss(path):
            return self._doubt if miss.reaction is Reaction.SKIPS and self._doubt else miss
        return self._excluded(path)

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
        lists = self._lists(self.spec.excludes)
        return [Selector(each._replace(raw=each.items(r",(?![^{]*\})|\n"))) for each in lists]

    def _excluded(self, path: str) -> Answer | None:
        for setting in self._lists(self.spec.excludes_regex):
            seen = relative(path, setting.folder)
            for pattern in as_strings(setting.value):
                if seen and pattern and compile_setting(setting, pattern).search(seen):
                    return setting.excludes(pattern)
        files = (join(self.call.cwd, name) for name in self.spec.ignore_files)
        listed = first(ignored_by(self.tree, file, path) for file in files)
        return listed or first(selector.exclusion(path) for selector in self._selectors)
