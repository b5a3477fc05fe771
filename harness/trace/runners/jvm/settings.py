"""A plugin's settings, from either build tool, and the entries of a spec that test them."""

import re
from collections.abc import Sequence
from fnmatch import translate
from functools import lru_cache
from typing import NamedTuple

from harness.errors import Place
from harness.tools.base import COMPUTED


class Setting(NamedTuple):
    name: str
    values: tuple[str, ...]
    place: Place
    written: str  # for messages
    scope: tuple[str, ...] = ()  # the elements or blocks around it
    certain: bool = True  # false under a condition that cannot be worked out

    @property
    def known(self) -> bool:
        return self.certain and COMPUTED not in "".join(self.values)


def matches(text: str, patterns: Sequence[str]) -> bool:
    return bool(patterns and _compiled(tuple(patterns)).match(text))


@lru_cache(maxsize=1024)
def _compiled(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, patterns)))


def holding(settings: Sequence[Setting], entries: Sequence[str]) -> Setting | None:
    """The setting for which an entry, `name` or `name=a|b*`, holds or may hold."""
    found = filter(None, (_holding(settings, entry) for entry in entries))
    return min(found, key=lambda setting: not setting.certain, default=None)


def _holding(settings: Sequence[Setting], entry: str) -> Setting | None:
    name, _, wanted = entry.partition("=")
    patterns = (wanted or "true").lower().split("|")
    overridden = False
    for setting in reversed(settings):
        if name not in ("*", setting.name):
            continue
        if any(matches(value.lower(), patterns) for value in setting.values):
            return setting._replace(certain=setting.certain and not overridden)
        if name == "*":
            continue
        if COMPUTED in setting.values:
            return setting._replace(certain=False)
        if setting.certain:
            return None
        overridden = True
    return None
