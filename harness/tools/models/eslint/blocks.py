"""Both of ESLint's formats come down to a list of blocks, in which the last setting wins."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from harness.errors import Place
from harness.tools.comments import Comment
from harness.tools.models.javascript.values import Object, Opaque, Value

OFF, WARN, ERROR = 0, 1, 2
_LEVELS = {"off": OFF, "warn": WARN, "error": ERROR, "0": OFF, "1": WARN, "2": ERROR}

# Whether a file is selected; None when that is known only at run time.
Selector = Callable[[str], bool | None]


class RuleLevel(NamedTuple):
    rule: str  # a name, or a prefix that ends in `*`
    level: int | None  # None when it cannot be read
    place: Callable[[], Place | None]
    preset: str = ""
    comment: Comment | None = None  # the one that disables it

    def names(self, rule: str) -> bool:
        return rule.startswith(self.rule[:-1]) if self.rule.endswith("*") else rule == self.rule


class Block(NamedTuple):
    settings: Sequence[RuleLevel]
    selectors: tuple[Selector, ...] = ()  # all must hold
    # Whether it makes ESLint take in a file that it applies to; None when that is not known.
    adds: Selector | None = None
    no_inline_config: Value = None  # when true, comments change no rules

    def applies(self, path: str) -> bool | None:
        return all_hold([select(path) for select in self.selectors])


def all_hold(found: Sequence[bool | None]) -> bool | None:
    return False if False in found else None if None in found else True


def level_of(value: Value) -> int | None:
    first = value[0] if isinstance(value, list) and value else value
    return _LEVELS.get(str(first).lower()) if isinstance(first, str | int) else None


def settings_of(rules: Value, spread: Callable[[Opaque], list[RuleLevel]]) -> list[RuleLevel]:
    """The entries of a `rules` object. `spread` gives what an imported one stands for."""
    if isinstance(rules, Opaque):
        return spread(rules)
    entries = rules.entries if isinstance(rules, Object) else []
    settings = []
    for key, value, place in entries:
        settings += spread(value) if key is None else [RuleLevel(key, level_of(value), place)]
    return settings


def inline_settings(text: str, place: Place | None) -> list[RuleLevel]:
    """Settings as `--rule` and `/* eslint ... */` spell them: `no-console: off, eqeqeq: [2]`."""
    pairs = re.findall(r"""([\w@/-]+)["']?\s*:\s*\[?\s*["']?(off|warn|error|[012])\b""", text)
    return [RuleLevel(rule, _LEVELS[level], lambda: place) for rule, level in pairs]
