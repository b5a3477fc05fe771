"""Which rules one ruff config turns on, and which of them it would repair."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from harness.formats.documents import as_dict, as_strings
from harness.tools.base import Answer, Reaction, cached_method, first, rule_off, unknown
from harness.tools.linter import words
from harness.tools.models.python.pins import Version
from harness.tools.models.ruff.config import Config, Layer, matcher, setting_in
from harness.tools.models.ruff.rules import EXACT, Rule, named, specificity, table
from harness.tools.settings import Setting, enabled

_CONVENTIONS = {
    "google": words("D203 D204 D213 D215 D400 D401 D404 D406 D407 D408 D409 D413"),
    "numpy": words("D107 D203 D212 D213 D402 D413 D415 D416 D417"),
    "pep257": words(
        "D203 D212 D213 D214 D215 D404 D405 D406 D407 D408 D409 D410 D411 D413 D415 D416 D417 D420"
    ),
}
# When both are on, ruff drops the first.
_YIELDS_TO = {"D203": "D211", "D213": "D212"}


class Vote(NamedTuple):
    """What decided a rule: a selector in a setting, or a `select` that has none for it."""

    on: bool
    setting: Setting
    selector: str = ""


class PerFile(NamedTuple):
    setting: Setting
    pattern: str
    selectors: list[str]
    regex: re.Pattern[str]
    negated: bool


class Selection:
    def __init__(self, config: Config, version: Version) -> None:
        self.config = config
        self.version = version

    @cached_property
    def preview(self) -> bool:
        return bool(enabled(self.config.get("preview", "lint") or self.config.get("preview")))

    @cached_property
    def _explicit_preview(self) -> bool:
        return bool(self.config.switch("explicit-preview-rules", "lint"))

    def members(self, declared: str) -> list[Rule]:
        """A family means the rules that selecting it would turn on."""
        rules = named(declared)
        return [rule for rule in rules if self._offers(rule)] or rules[:1]

    def turned_on(self) -> Iterator[Rule]:
        """Cheap tests come first, because an answer for a rule that is off needs its line."""
        for rule in table().values():
            vote = self.vote(rule, "select")
            on = vote.on if vote else rule.is_default(self.version, self.preview)
            if on and (self.preview or rule.status != "preview") and not self.off(rule):
                yield rule

    def _offers(self, rule: Rule) -> bool:
        """Whether selecting the rule's family would turn it on."""
        status = rule.status_in(self.version)
        if status == "preview":
            return self.preview and not self._explicit_preview
        return status == "stable" and not self._displaced(rule)

    @cached_method
    def off(self, rule: Rule) -> Answer | None:
        code, status = rule.code, rule.status_in(self.version)
        if status == "removed":
            why = f"ruff removed {code} in {rule.since}."
            return rule_off(why, f"Take {code} out of the constraint.")
        vote = self.vote(rule, "select")
        if vote and not vote.on:
            setting = vote.setting
            return setting.turns_off(code, vote.selector) if vote.selector else setting.lacks(code)
        home = self.config.nearest
        place = vote.setting.place(vote.selector) if vote else home.place()
        default = bool(vote) or rule.is_default(self.version, self.preview)
        if default is False:
            why = f"{code} is not one of ruff's default rules, and nothing selects it."
            if not home.document:
                why = f"This call reads no config, and {code} is not one of ruff's default rules."
            listed = setting_in(home, "extend-select", "lint") or home.at("lint", "extend-select")
            return rule_off(why, listed.addition(code), place)
        if status != "stable" and not self.preview:
            why = f"{code} is not a stable rule in this version of ruff, and preview is off."
            fix = (
                "Set preview = true." if status == "preview" else f"Use ruff {rule.since} or later."
            )
            return rule_off(why, fix, place)
        if status == "unsure" or default is None:
            why = f"Whether the pinned ruff runs {code} in preview is not known."
            return unknown(why, f"Upgrade ruff, and select {code}.", place)
        return self._displaced(rule)

    def _displaced(self, rule: Rule) -> Answer | None:
        """Docstring rules give way to a convention, and to their opposites."""
        if not rule.code.startswith("D"):
            return None
        convention = self.config.get("pydocstyle.convention", "lint")
        left_out = _CONVENTIONS.get(str(convention.value), ()) if convention else ()
        if convention and rule.code in left_out and not self._selected_by_code(rule):
            why = f"The {convention.value} docstring convention turns {rule.code} off."
            return convention.answer(
                Reaction.RULE_OFF, why, f"Select {rule.code} by its full code."
            )
        if (rival := _YIELDS_TO.get(rule.code)) and not self.off(table()[rival]):
            why = f"ruff drops {rule.code} while {rival} is on."
            return rule_off(why, f"Ignore {rival}.", self.config.nearest.place())
        return None

    def _selected_by_code(self, rule: Rule) -> bool:
        for replaces, votes in reversed(self._lists("select")):
            if any(vote.on and specificity(vote.selector, rule) == EXACT for vote in votes):
                return True
            if replaces:
                break
        return False

    @cached_method
    def _lists(self, kind: str) -> list[tuple[Setting | None, list[Vote]]]:
        """For each layer, the list that starts afresh, and every selector."""
        against = "ignore" if kind == "select" else "unfixable"
        lists = []
        carried: list[Vote] = []
        for layer in self.config.layers:
            replaces = setting_in(layer, kind, "lint")
            ons, offs = _votes(layer, kind, True), _votes(layer, against, False)
            lists.append((replaces, ons + offs + carried))
            # A config with an empty `select` hands its ignores to the next layer.
            carried = offs if replaces and not ons else []
        return lists

    @cached_method
    def vote(self, rule: Rule, kind: str) -> Vote | None:
        """None when ruff's defaults decide."""
        exact_only = rule.status == "preview" and kind == "select" and self._explicit_preview
        for replaces, votes in reversed(self._lists(kind)):
            ranked = [
                (rank, not vote.on, vote)
                for vote in votes
                if (rank := specificity(vote.selector, rule)) is not None
                and (rank == EXACT or not exact_only)
            ]
            if ranked:
                closest: Vote = max(ranked, key=lambda entry: entry[:2])[2]
                return closest
            if replaces:
                return Vote(False, replaces)
        return None

    def repairs(self, rule: Rule, unsafe: bool) -> bool:
        vote = self.vote(rule, "fixable")
        if rule.fix == "none" or (vote and not vote.on):
            return False
        safe, risky = (self._rank(f"extend-{kind}-fixes", rule) for kind in ("safe", "unsafe"))
        return unsafe or (rule.fix == "safe" if safe == risky == -1 else safe > risky)

    def _rank(self, name: str, rule: Rule) -> int:
        settings = self.config.every(name, "lint")
        ranks = (specificity(item, rule) for setting in settings for item in setting.items())
        return max((rank for rank in ranks if rank is not None), default=-1)

    def entries_for(self, path: str) -> tuple[int, ...]:
        """The per-file-ignores entries that apply to a file."""
        entries = enumerate(self._per_file)
        return tuple(i for i, entry in entries if bool(entry.regex.match(path)) != entry.negated)

    def off_by(self, entries: tuple[int, ...], rule: Rule) -> Answer | None:
        for setting, pattern, selectors, _, _ in map(self._per_file.__getitem__, entries):
            if item := first(one for one in selectors if specificity(one, rule) is not None):
                why = f"{setting.name} turns {rule.code} off for '{pattern}'."
                say = f"Take {rule.code} out of the entry for '{pattern}', or narrow the entry."
                entry = setting._replace(keys=(*setting.keys, pattern))
                fix = entry.removal(item if entry.document else f"{pattern}:{item}", say)
                return entry.answer(Reaction.RULE_OFF, why, fix)
        return None

    @cached_property
    def _per_file(self) -> list[PerFile]:
        entries = []
        for setting in self.config.extended("per-file-ignores", "lint"):
            pairs = [item.rpartition(":")[::2] for item in as_strings(setting.value)]
            for pattern, selectors in pairs or as_dict(setting.value).items():
                body = pattern.removeprefix("!")
                # Here a pattern is tried on the base name even when it has a slash.
                regex = matcher(re.sub(r"^\*\*/([^/]+)$", r"\1", body), setting.folder, paths=False)
                negated = pattern.startswith("!")
                entries.append(PerFile(setting, pattern, as_strings(selectors), regex, negated))
        return entries


def _votes(layer: Layer, name: str, on: bool) -> list[Vote]:
    settings = filter(None, (setting_in(layer, key, "lint") for key in (name, f"extend-{name}")))
    return [Vote(on, setting, item) for setting in settings for item in setting.items()]
