"""The check that a spec alone drives. A model may build on it, and add what data cannot say."""

import re
from functools import cached_property

from harness.formats.documents import as_strings
from harness.formats.remedy import AddFlag
from harness.repo.tree import Tree, join
from harness.tools.arguments import Arguments, uncluster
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
from harness.tools.spec import Spec
from harness.tools.spec_registry import specs
from harness.tools.spec_settings import holding, named, split
from harness.tools.walk import Selector, ignored_by


def arguments(spec: Spec, words: tuple[str, ...]) -> Arguments:
    """A flag takes a value if the spec says so, or tests that value."""
    excludes = (*spec.excludes, *spec.excludes_regex)
    tested = [split(entry) for entry in _tests(spec)]
    valued = {*spec.takes_value, *spec.config_flags, *excludes}
    valued |= {name for name, values in tested if {*values} - {"true", "false"}}
    flags = (*valued, *spec.checks_nothing_with, *(name for name, _ in tested))
    clusters = not any(re.match(r"-\w\w", flag) for flag in flags)
    valued = {name for name in valued if name.startswith("-")}
    return Arguments(uncluster(words, valued) if clusters else words, valued)


def _tests(spec: Spec) -> tuple[str, ...]:
    passing = (*spec.exits_zero_with, *spec.fails_only_with, *spec.rewrites)
    return (*passing, *spec.unknown_with, *spec.rule_off)


def outcome_of(check: Linter, spec: Spec) -> Answer:
    """What a finding does, as far as the spec tells."""
    if "always" in spec.exits_zero_with:
        why = f"{spec.name} only reports its findings, and they do not fail the job."
        return prints(why, spec.advice.get("always", "Add a step that fails on its findings."))
    for entries, reaction, effect in (
        (spec.rewrites, Reaction.REWRITES, f"{spec.name} repairs the files and exits 0"),
        (spec.exits_zero_with, Reaction.PRINTS, "findings are reported and the exit status is 0"),
    ):
        for entry, setting, value in holding(check, entries):
            return _blame(check, spec, entry, setting, reaction, value, effect)
    if spec.fails_only_with and not any(holding(check, spec.fails_only_with)):
        return _lacks(check, spec)
    for entry, setting, value in holding(check, spec.unknown_with):
        effect = f"the audit cannot tell which findings fail {spec.name}"
        return _blame(check, spec, entry, setting, Reaction.UNKNOWN, value, effect)
    return FAILS


def _blame(
    check: Linter, spec: Spec, entry: str, at: Setting, reaction: Reaction, value: str, effect: str
) -> Answer:
    what = f"{at.name} {value}".strip()
    near = [join(check.call.cwd, name.partition("#")[0]) for name in spec.configs]
    if at.document and at.document.path not in near and not check.flag(*spec.config_flags):
        why = f"Whether {spec.name} reads {at.document.path} from a folder below is not known."
        return unknown(why, "Name the config in the command.", at.place())
    fix = at.removal(say=spec.advice.get(entry, f"Remove {what}."))
    return at.answer(reaction, f"With {what}, {effect}.", fix)


def _lacks(check: Linter, spec: Spec) -> Answer:
    entry = spec.fails_only_with[0]
    name, values = split(entry)
    what = " ".join([name, *values[:1]])
    if COMPUTED in check.operands:
        why = f"An argument of {spec.name} is computed at run time, and may be {what}."
        return unknown(why, f"Write {what} out in the command.")
    say = spec.advice.get(entry, "")
    fix = AddFlag(what, say=say) if name.startswith("-") else say or f"Give {spec.name} {what}."
    return prints(f"Without {what}, {spec.name} exits 0 whatever it finds.", fix)


class SpecCheck(Linter):
    def __init__(self, tool: str, call: Call, tree: Tree) -> None:
        spec = specs(tree)[tool]
        super().__init__(tool, call, tree, arguments(spec, call.args))
        if self.args.has(*spec.no_config_with):
            self.config_names = ()
        typed = (command.split() for command in spec.subcommands)
        self.subcommand = next((w for w in typed if self.args.operands[: len(w)] == w), [])

    def made(self) -> list[Check]:
        """This check, unless the call does something else."""
        spec = self.spec
        taken = {*spec.takes_value, *(split(each)[0] for each in _tests(spec))}
        idle = {*INFORMATION, *spec.checks_nothing_with} - taken
        asked = idle.intersection(word.partition("=")[0] for word in self.call.args)
        empty = spec.needs_files and not (self.operands or self.call.handed)
        return [] if asked or empty or (spec.subcommands and not self.subcommand) else [self]

    @property
    def operands(self) -> list[str]:
        verbs = _tests(self.spec)
        return [word for word in super().operands[len(self.subcommand) :] if word not in verbs]

    def outcome(self) -> Answer:
        return outcome_of(self, self.spec)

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
        for word in self.operands if not self.spec.model else ():
            path = join(self.call.cwd, word)
            real = path is not None and (
                self.tree.is_dir(path) or (path in self.tree and self.spec.handles(path))
            )
            if not real and not re.search(f"[*?{{{COMPUTED}]", word):
                why = f"{self.spec.name} is given '{word}', which is no file that it checks."
                listing = f", or list the word or its flag in {self.spec.path}" * bool(
                    self.spec.path
                )
                return unknown(why, f"Name the files in the command{listing}.")
        return None

    def _lists(self, names: tuple[str, ...]) -> list[Setting]:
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

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        for _, setting, item in holding(self, self.spec.rule_off, rule or "", path, every=True):
            return setting.turns_off(rule or "every rule", item)
        if rule is None:
            return None
        why = f"The audit cannot tell whether {self.tool} has `{rule}` on."
        return unknown(why, "Drop `rules` from the constraint, or show it with `audit --prove`.")
