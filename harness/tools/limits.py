"""The numbers that a call holds code to, and the settings that make it stricter.

A spec lists them under `at_least`, `at_most` and `stricter_with`, each with its spellings.
"""

import math
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from harness.errors import Place
from harness.formats.documents import as_strings
from harness.tools.base import COMPUTED, Check
from harness.tools.linter import Linter
from harness.tools.settings import Setting
from harness.tools.spec_settings import named, split


class Limit(NamedTuple):
    name: str  # in plain words
    value: float | None  # None: it is computed at run time
    place: Place | None = None  # None: the call itself
    ceiling: bool = False  # a lower number is the stricter one
    folder: str = ""  # of the code that it is about

    def is_as_strict_as(self, value: float) -> bool:
        if self.value is None:
            return False
        return self.value <= value if self.ceiling else self.value >= value


class Switch(NamedTuple):
    """A setting that adds a check."""

    name: str
    value: str = ""  # `error::DeprecationWarning`, of which `error` is the stricter form
    written: str = ""
    place: Place | None = None

    def takes_in(self, name: str, value: str) -> bool:
        return self.name == name and value.startswith(self.value)


class Limiter(Linter):
    """A model that finds its own limits, where a list of spellings cannot."""

    def limits(self) -> list[Limit]:
        raise NotImplementedError


def number(raw: object) -> float | None:
    try:
        value = float(str(raw).rstrip("%"))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def limits(check: Check) -> list[Limit]:
    if isinstance(check, Limiter):
        return check.limits()
    if not isinstance(check, Linter):
        return []
    found = []
    for table, ceiling in ((check.spec.at_least, False), (check.spec.at_most, True)):
        for name, spellings in table.items():
            setting = next(_numbers(check, spellings), None)
            value = setting and number(setting.raw)
            # `--max-warnings -1` sets no limit.
            if setting and not (ceiling and value and value < 0):
                found.append(Limit(name, value, setting.place(), ceiling, check.call.cwd))
    return found


def _numbers(check: Linter, spellings: str) -> Iterator[Setting]:
    for spelling in spellings.split():
        is_default = number(spelling) is not None
        yield from [Setting("", spelling)] if is_default else _settings(check, spelling)


def switches(check: Check) -> list[Switch]:
    if not isinstance(check, Linter):
        return []
    found = []
    for name, text in check.spec.stricter_with.items():
        spellings = text.split()
        undoing = (each[1:] for each in spellings if each.startswith("!"))
        if not any(any(_switched_on(check, name, each)) for each in undoing):
            on = (each for each in spellings if not each.startswith("!"))
            found += [switch for each in on for switch in _switched_on(check, name, each)]
    return found


def _switched_on(check: Linter, name: str, spelling: str) -> Iterator[Switch]:
    key, wanted = split(spelling)
    for setting in _settings(check, key, every=True):
        separators = r"[,\s]" if key.startswith("$") else r"[,\n]"
        items = [i.strip() for text in as_strings(setting.raw) for i in re.split(separators, text)]
        if not wanted and not any(item.lower() in ("false", "0", "no", "off") for item in items):
            yield Switch(name, "", setting.name, setting.place())
        for item in items:
            if pattern := next((each for each in wanted if fnmatchcase(item, each)), None):
                value = item[len(pattern) - 1 :] if pattern.endswith("*") else ""
                if COMPUTED not in value:
                    yield Switch(name, value, f"{setting.name} {item}", setting.place(item))


def _settings(check: Linter, name: str, *, every: bool = False) -> list[Setting]:
    if name.startswith("-"):
        flag = check.flag(name)
        valued = flag and every and flag.raw is not True
        found = [check.flag(name, every=True) if valued else flag]
    elif name.startswith("$") or "*" in name:
        found = [*named(check, name)]
    else:
        found = [check.stored(*name.split("."))]
    return [setting for setting in found if setting and setting.raw is not None]
