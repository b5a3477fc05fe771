"""Ruff's rules, and the selectors that name them. scripts/ruff_rules.py writes the table."""

import os
import re
from functools import cache
from typing import NamedTuple

from harness.tools.models.python.pins import Version

NEWEST = (0, 17, 8)

_RENAMED_FAMILIES = {"TCH": "TC", "TYP": "TC", "U": "UP", "R": "RET", "IC": "ICN", "PDV": "PD"}
_RENAMED = {
    "C9": "C90",
    "T1": "T10",
    "T2": "T20",
    "I252": "TID252",
    "M001": "RUF100",
    "PGH001": "S307",
    "PGH002": "G010",
    "PIE802": "C419",
    "PLR1701": "SIM101",
    "PLW0117": "PLW0177",
    "PLW0130": "B033",
    "RUF004": "B026",
    "RUF011": "B035",
    "RUF025": "C420",
    "RUF035": "S704",
    "SIM111": "SIM110",
    "TCH006": "TC010",
    "TRIO": "ASYNC1",
    "TRY200": "B904",
    "TRY302": "TRY203",
    "missing-return-type-undocumented-public-function": "ANN201",
}
EXACT = 99


class Rule(NamedTuple):
    code: str  # the name, for a rule that has no code
    name: str
    category: str
    status: str  # stable, preview or removed
    since: str  # the release that gave it this status
    fix: str  # safe, unsafe or none, for an ordinary violation
    defaults: str  # a letter for each default rule set that holds it

    def status_in(self, version: Version) -> str:
        """The status in a release; "unsure" when it was in preview or not yet written."""
        if version >= NEWEST or version >= tuple(map(int, self.since.split("."))):
            return self.status
        renamed = self.code.startswith("TC00") or self.code == "TRY203"
        return "stable" if self.status == "removed" or renamed else "unsure"

    def is_default(self, version: Version, preview: bool) -> bool | None:
        """None where the preview defaults of that release are not in the table."""
        if not preview or version < (0, 15, 2):
            letter = "a" if version < (0, 16) else "b" if version < (0, 17) else "c"
            return letter in self.defaults
        on = "p" in self.defaults
        return on if version >= NEWEST or on == ("b" in self.defaults) else None


@cache
def table() -> dict[str, Rule]:
    with open(os.path.join(os.path.dirname(__file__), "rules.tsv"), encoding="utf-8") as file:
        rules = [Rule(*line.split()) for line in file]
    return {rule.code: rule for rule in rules}


@cache
def _codes_by_name() -> dict[str, str]:
    return {rule.name: rule.code for rule in table().values() if rule.status != "removed"}


@cache
def canonical(selector: str) -> str:
    """Today's code or prefix for a rule's name or former code."""
    if selector in _RENAMED:
        return _RENAMED[selector]
    family = selector.rstrip("0123456789")
    if renamed := _RENAMED_FAMILIES.get(family, "ASYNC" if family == "TRIO" else ""):
        return renamed + selector[len(family) :]
    return _codes_by_name().get(selector, selector) if selector.islower() else selector


def specificity(selector: str, rule: Rule) -> int | None:
    """How closely a selector names a rule, or None when it does not. The closest one wins."""
    selector = canonical(selector)
    if selector == rule.code:
        return EXACT
    if selector in ("ALL", rule.category):
        return int(selector != "ALL")
    if not selector or not rule.code.startswith(selector) or rule.code == rule.name:
        return None
    # "E" does not take in "ERA001", but "PL" takes in "PLR0911".
    whole_family = selector == "PL" or rule.code[len(selector)].isdigit()
    return 1 + len(selector) if whole_family else None


@cache
def named(declared: str) -> list[Rule]:
    """The rules that a constraint means by a code, prefix, name or category, in any case."""
    for selector in (declared, declared.upper(), re.sub(r"[_ ]", "-", declared.lower())):
        if rule := table().get(canonical(selector)):
            return [rule]
        if rules := [r for r in table().values() if specificity(selector, r) is not None]:
            return rules
    return []
