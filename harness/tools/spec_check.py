"""The checks that a spec drives. A model builds on SpecCheck, and adds what data cannot say."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from harness.errors import Unreadable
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
    Undecided,
    prints,
    unknown,
)
from harness.tools.linter import INFORMATION, Linter
from harness.tools.paths import folder_of
from harness.tools.spec import Spec, Texts
from harness.tools.spec_registry import specs
from harness.tools.spec_settings import holding, split, terms


def tested(spec: Spec) -> list[tuple[str, list[str]]]:
    """Each setting that the spec tests, with the values that matter."""
    return [split(term) for entry in spec.tests for part in terms(entry) for term in part]


def _arguments(spec: Spec, given: Texts) -> Arguments:
    """A flag takes a value if the spec says so, or tests that value."""
    settings = tested(spec)
    valued = {*spec.takes_value, *spec.config_flags, *spec.folder_flags, *spec.tag_filters}
    valued |= {*spec.includes, *spec.excludes, *spec.excludes_regex}
    valued |= {name for name, values in settings if {*values} - {"true", "false"}}
    flags = {*valued, *spec.checks_nothing_with, *(name for name, _ in settings)}
    words = list(_unwrapped(given, spec.passes_on))
    valued = {name for name in valued if name.startswith("-")}
    if not (long := {flag for flag in flags if re.match(r"-\w\w", flag)}):
        return clustered(words, valued)
    return Arguments([_respelt(word, long, flags) for word in words], valued)


def _respelt(word: str, long: set[str], known: set[str]) -> str:
    """Where long flags have one dash, `--name` is `-name`, and `-name:a` is `-name=a`."""
    name, *value = re.split("[=:]", word, maxsplit=1)
    if name not in known and name[1:] in long:
        name = name[1:]
    return "=".join([name, *value]) if name in long else word


def _written(entry: str) -> str:
    """What to type so that an entry holds."""
    settings = map(split, terms(entry)[0])
    return " ".join(word for name, values in settings for word in (name, *values[:1]))


def _unwrapped(words: Texts, wrappers: Texts) -> Iterator[str]:
    """Without the toolchain of `cargo +nightly`, and with `--args=-x` as `-x`."""
    for word in words[1:] if "".join(words[:1]).startswith("+") else words:
        flag, _, inner = word.partition("=")
        yield from inner.split() if flag in wrappers else [word]


class SpecCheck(Linter):
    """The spec tells whether a call checks anything, and what a finding does."""

    def __init__(self, tool: str, call: Call, tree: Tree) -> None:
        spec = specs(tree)[tool]
        args = _arguments(spec, call.args)
        if folder := args.value(*spec.folder_flags):
            path = join(call.cwd, folder)
            moved = COMPUTED if path is None else folder_of(path) if path in tree else path
            call = call._replace(cwd=moved)
        super().__init__(tool, call, tree, args)
        if args.has(*spec.no_config_with):
            self.config_names = ()
        fitting = [words for words in spec.calls(call.program) if self._starts_with(words)]
        self._other_command = bool(spec.subcommands) and not fitting
        self.subcommand = max(fitting, key=len, default=[])

    def _starts_with(self, subcommand: list[str]) -> bool:
        """A program that needs no subcommand has none only if a path or nothing follows it."""
        words = self.args.operands
        if subcommand or not words:
            return words[: len(subcommand)] == subcommand
        is_word = re.fullmatch(r"[\w:-]+", words[0])
        return not is_word or self._exists(words[0])

    def made(self) -> list[Check]:
        """This check, unless the call does something else."""
        empty = self.spec.needs_files and not (self.operands or self.call.handed)
        unasked = self.spec.checks_only_with and not self._has(self.spec.checks_only_with)
        return [] if self._is_idle() or empty or unasked or self._other_command else [self]

    def _has(self, words: Texts) -> bool:
        return self.args.has(*words) or any(
            w in words for w in (self.call.program, *self.args.operands)
        )

    def _is_idle(self) -> bool:
        return self._has((*INFORMATION, *self.spec.checks_nothing_with))

    @cached_property
    def operands(self) -> list[str]:
        verbs = {*self.spec.checks_only_with, *(name for name, _ in tested(self.spec))}
        paths = super().operands[len(self.subcommand) :]
        return [word for word in paths if word not in verbs or self._exists(word)]

    def _exists(self, word: str) -> bool:
        return self.tree.exists(join(self.call.cwd, word) or word)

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
            present, absent = terms(entry)
            if absent:
                opening = f"With {what} and without" if present else "Without"
                return self._without(absent[0], entry, reaction, f"{opening} {{}}, {effect}.")
            fix = at.removal(say=spec.advice.get(entry, f"Remove {what}."))
            return at.answer(reaction, f"With {what}, {effect}.", fix)
        return None

    def _lacks(self, entries: Texts) -> Answer | None:
        if not entries or any(holding(self, entries)):
            return None
        why = f"Without {{}}, {self.spec.name} exits 0 whatever it finds."
        return self._without(entries[0], entries[0], Reaction.PRINTS, why)

    def _without(self, missing: str, entry: str, reaction: Reaction, why: str) -> Answer:
        """The answer for a call that lacks some settings, which `why` names at its `{}`."""
        what, tool = _written(missing), self.spec.name
        # The one argument of a formatter that rewrites is its list of files.
        may_be_flag = reaction is Reaction.PRINTS or len(self.operands) > 1 or self.call.handed
        if COMPUTED in self.operands and may_be_flag:
            doubt = f"An argument of {tool} is computed at run time, and may be {what}."
            return unknown(doubt, f"Write {what} out in the command.")
        say = self.spec.advice.get(entry, "")
        fix = AddFlag(what, say=say) if what.startswith("-") else say or f"Give {tool} {what}."
        return Answer(reaction, why.replace("{}", what), fix)

    def assumptions(self, rules: tuple[str, ...]) -> list[str]:
        entries = self.spec.warnings_fail_with
        with suppress(Undecided, Unreadable):
            if not entries or any(holding(self, entries)):
                return []
        lacking = f"Without {_written(entries[0])}, {self.spec.name}"
        return [f"{lacking} fails only on its graver findings, and warnings pass."]

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        for _, setting, item in holding(self, self.spec.rule_off, rule or "", path, every=True):
            return setting.turns_off(rule or "every rule", item)
        # No key of a spec can show that a rule is on, so the usual advice would not help.
        fix = "Drop `rules` from the constraint, or show it with `audit --prove`."
        doubt = self.cannot_tell(rule)
        return doubt and doubt._replace(fix=fix)
