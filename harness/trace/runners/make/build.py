"""Bring make's goals up to date, as its second phase does."""

import posixpath
import re
from collections import Counter
from functools import partial

from harness.errors import Place, suggest
from harness.formats.remedy import RemoveFlag, RemoveText
from harness.repo.tree import join
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.replay import Note
from harness.trace.runners.common import (
    despite_failure,
    never,
    prefixed,
    remove_flag,
    shell_options,
    split_words,
    until_failure,
)
from harness.trace.runners.make.environment import Environment
from harness.trace.runners.make.functions import stem
from harness.trace.runners.make.reader import Makefile, Rule, with_stem
from harness.trace.turns import turns

FAILED = 2
_PREFIX = lazy(r"[\s@+-]*")


class Prepared:
    """What all the builds from one reading of a makefile have in common."""

    def __init__(self, makefile: Makefile) -> None:
        self.makefile = makefile
        self.environment = Environment(makefile)
        self.phony = {name for rule in makefile.rules.get(".PHONY", ()) for name in rule.needs}
        rules = (rule for name, own in makefile.rules.items() if name != ".PHONY" for rule in own)
        needed = Counter(name for rule in rules for name in (*rule.needs, *rule.order_only))
        self.shared = {name for name, count in needed.items() if count > 1}


class Build:
    def __init__(self, prepared: Prepared, makefile: Makefile, flags: dict[str, Place]) -> None:
        """`flags` has make's one-letter flags, each with the place that sets it."""
        self.makefile = makefile
        self.variables = makefile.variables
        self.flags = flags
        self._phony, self._shared = prepared.phony, prepared.shared
        self._environment = prepared.environment
        self._shared_made = 0
        self._status: dict[str, int] = {}
        self._remade: set[str] = set()

    def all_of(self, context: Context, targets: list[str], *, goals: bool = False) -> int:
        gather = despite_failure if "k" in self.flags else until_failure
        order = turns(context, len(targets), self._state)
        return gather(self._target(context, targets[index], goals) for index in order)

    def _state(self) -> object:
        """What one target can change for the next."""
        makefile = self.makefile
        sizes = len(makefile.rules), len(makefile.exported)
        return self._shared_made, self.variables.assignments, sizes

    def _target(self, context: Context, name: str, goal: bool) -> int:
        if name not in self._status:
            self._status[name] = 0  # make drops a circular dependency
            self._shared_made += name in self._shared
            self.variables.budget.spend(context.place, depth=len(self.variables.values.maps))
            with self.variables.scope({}):
                self._status[name] = self._update(context, name, goal)
        return self._status[name]

    def _update(self, context: Context, name: str, goal: bool) -> int:
        if COMPUTED in name:
            return self._computed(context) if goal or name != COMPUTED else 0
        rules = self._rules(context, name)
        if not rules:
            return self._no_rule(context, name, goal)
        for assignment in self.makefile.assignments_for(name):
            self.variables.assign(assignment, local=True)
            if assignment.export:
                self.makefile.exported[assignment.name] = True
        return until_failure(self._apply(context.via(rule.place), name, rule) for rule in rules)

    def _computed(self, context: Context) -> int:
        rules = (rule for rules in self.makefile.rules.values() for rule in rules)
        recipes = " ".join(text for rule in rules for _, text in rule.recipe)
        values = " ".join(value.text for value in self.variables.values.values())
        return context.opaque("The make target is computed at run time.", f"{recipes} {values}")

    def _rules(self, context: Context, name: str) -> list[Rule]:
        """One rule with everything merged, or each double-colon rule."""
        rules = self.makefile.rules.get(name, [])
        if rules and rules[0].double:
            return rules
        main = next((rule for rule in reversed(rules) if rule.recipe), None)
        if main is None and name not in self._phony:
            main = self._implicit(context, name)
        if (main := main or next(iter(rules), None)) is None:
            return []
        if not (others := [rule for rule in rules if rule is not main]):
            return [main]
        merged = [main, *others]
        needs = [need for rule in merged for need in rule.needs]
        order_only = [need for rule in merged for need in rule.order_only]
        return [main._replace(needs=needs, order_only=order_only)]

    def _implicit(self, context: Context, name: str) -> Rule | None:
        matches = []
        for pattern, rule in self.makefile.patterns:
            if rule.recipe and (found := stem(pattern, name)):
                fitted = with_stem(rule, found)
                if all(self._obtainable(context, need, pattern) for need in fitted.needs):
                    matches.append(fitted)
        if not matches and not self._exists(context, name) and name not in self.makefile.rules:
            matches = self.makefile.rules.get(".DEFAULT", [])
        return min(matches, key=lambda rule: len(rule.stem), default=None)

    def _obtainable(self, context: Context, name: str, used: str) -> bool:
        if name in self.makefile.rules or name in self._phony or self._exists(context, name):
            return True
        return any(p not in (used, "%") and stem(p, name) for p, _ in self.makefile.patterns)

    def _exists(self, context: Context, name: str) -> bool:
        path = join(context.cwd, name)
        return path is not None and context.tree.exists(path)

    def _no_rule(self, context: Context, name: str, goal: bool) -> int:
        if name not in self._phony and self._exists(context, name):
            return 0
        self._remade.add(name)
        if self.makefile.missing:
            why = f"The make target '{name}' may come from a file that is not in the repository."
            return context.via(self.makefile.missing).opaque(why)
        if name in self._phony or (not goal and re.search(r"[./]", name)):
            return 0  # a file that an earlier step or a built-in rule makes
        why = f"There is no make target '{name}'.{suggest(name, self.makefile.rules)}"
        return context.broken(why, FAILED)

    def _apply(self, context: Context, name: str, rule: Rule) -> int:
        if self.all_of(context, rule.needs + rule.order_only):
            return FAILED
        walk = partial(self._recipe, name, rule)
        if self._stale(context, name, rule):
            self._remade.add(name)
            return walk(context)
        why = f"'{name}' exists in the repository and is not phony, so make finds it up to date."
        return never(context, Note(rule.place, why, f"Add `.PHONY: {name}`."), walk)

    def _stale(self, context: Context, name: str, rule: Rule) -> bool:
        if name in self._phony or "B" in self.flags or not self._exists(context, name):
            return True
        if any(need in self._remade for need in rule.needs) or (rule.double and not rule.needs):
            return True
        return bool(rule.needs and rule.recipe) and context.choose(f"'{name}' is out of date")

    def _recipe(self, name: str, rule: Rule, context: Context) -> int:
        if not rule.recipe:
            return 0
        variables = self.variables
        outer, variables.context = variables.context, context
        try:
            with variables.scope(_automatic(name, rule)):
                commands = self._commands(rule)
                if self._environment.assignments != variables.assignments:
                    self._environment = Environment(self.makefile)
                inner = context.but(env=self._environment.for_recipe(self.makefile))
                return until_failure(self._command(inner, name, *command) for command in commands)
        finally:
            variables.context = outer

    def _commands(self, rule: Rule) -> list[tuple[Place, str, str]]:
        """Each command with its place and prefix. make expands all of them before it runs one."""
        commands = []
        for place, raw in rule.recipe:
            self.variables.place = place
            shared = _prefix(raw) + "+" * ("$(MAKE)" in raw or "${MAKE}" in raw)
            for text in re.split(r"(?<!\\)\n", self.variables.expand(raw)):
                commands.append((place, shared + _prefix(text), text[len(_prefix(text)) :]))
        if ".ONESHELL" not in self.makefile.rules:
            return commands
        start, prefix, script = commands[0]
        for place, _, text in commands[1:]:
            gap = place.line - start.line - script.count("\n")
            script += "\n" * max(gap, 1) + text
        return [(start, prefix, script)]

    def _command(self, context: Context, name: str, place: Place, prefix: str, text: str) -> int:
        if not text.strip():
            return 0
        walk = partial(self._shell, text, place)
        if "+" not in prefix and (flag := next((f for f in "ntq" if f in self.flags), None)):
            why = f"With `-{flag}`, make does not run its recipes."
            return never(context, Note(self.flags[flag], why, remove_flag(f"-{flag}")), walk)
        if not (status := walk(context)):
            return 0
        if "-" in prefix:
            why = "make ignores the failure of a recipe line that starts with '-'."
            return prefixed(context, status, place, why)
        if flagged := self.flags.get("i"):
            why = "With `-i` (`--ignore-errors`), make ignores every failure."
            flag_off = RemoveFlag("-i", say=f"Remove that flag at {flagged}.")
            return context.swallow(status, flagged, why, flag_off)
        for rule in self.makefile.rules.get(".IGNORE", ()):
            if not rule.needs or name in rule.needs:
                why = "`.IGNORE` makes make ignore this target's failures."
                fix = RemoveText(rule.place, say=f"Remove it at {rule.place}.")
                return context.swallow(status, rule.place, why, fix)
        return FAILED

    def _shell(self, text: str, place: Place, context: Context) -> int:
        get = self.variables.get
        words = split_words(f"{get('SHELL')} {get('.SHELLFLAGS')}", place)
        options = shell_options(words + ("-e",) * (".POSIX" in self.makefile.rules))
        if options is None:
            return context.via(place).opaque("make's SHELL is not a POSIX shell.", text)
        return context.shell(text, place, options=options)


def _prefix(text: str) -> str:
    match = _PREFIX.match(text)
    return match[0] if match else ""


def _automatic(name: str, rule: Rule) -> dict[str, str]:
    needs = " ".join(dict.fromkeys(rule.needs))
    values = {"@": name, "<": "".join(rule.needs[:1]), "*": rule.stem}
    for key, value in list(values.items()):
        values[key + "D"] = posixpath.dirname(value) or "."
        values[key + "F"] = posixpath.basename(value)
    return values | {"^": needs, "?": needs, "+": " ".join(rule.needs)}
