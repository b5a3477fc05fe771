"""Find the settings that a spec names: `--flag`, `$VARIABLE` or `config.key`, each with `=a|b`.

An entry may join several: `-n and --strict`, `-i without -n`, `without --check`.
"""

import re
from collections.abc import Iterator, Sequence

from harness.formats.documents import as_dict, as_list
from harness.tools.linter import Linter
from harness.tools.settings import Section, Setting

_OFF = ("false", "", "none", "0", "no", "n", "off")


def terms(entry: str) -> tuple[list[str], list[str]]:
    """The settings that an entry asks to be present, and those that it asks to be absent."""
    present, *absent = re.split(r"(?:^| )without ", entry)
    return [term for term in present.split(" and ") if term], absent


def split(entry: str) -> tuple[str, list[str]]:
    """A setting's name, and the values that matter."""
    name, *values = re.split("[= ]", entry, maxsplit=1)
    return name, [each.strip().strip("\"'") for value in values for each in value.split("|")]


def in_config(config: Section, keys: Sequence[str]) -> Iterator[Setting]:
    """`*` stands for each key or item. Dashes and underscores are alike, as are `:key` and key."""

    def below(at: tuple[str | int, ...], rest: Sequence[str]) -> Iterator[Setting]:
        value = config.at(*at).raw if at else config.data
        if not rest:
            yield config.at(*at)
        elif isinstance(value, dict | list):
            for key in as_dict(value) or range(len(value)):
                if rest[0].replace("_", "-") in ("*", str(key).lstrip(":").replace("_", "-")):
                    yield from below((*at, key), rest[1:])

    return below((), keys)


def named(check: Linter, name: str, rule: str = "", *, every: bool = False) -> list[Setting]:
    """What a call sets under this name. Of a repeated flag the last holds, unless `every`."""
    if name.startswith("-"):
        flag = check.flag(name, every=every and bool(check.args.values(name)))
        return [flag] if flag else []
    if name == "always":
        return [Setting(name, True)]
    if name.startswith("$"):
        return [Setting(name[1:], check.call.env[name[1:]])] if name[1:] in check.call.env else []
    if name in check.args.operands or (len(check.spec.programs) > 1 and name == check.call.program):
        return [Setting(name, True)]
    return list(in_config(check.config, [key.replace("{rule}", rule) for key in name.split(".")]))


def holding(
    check: Linter, entries: Sequence[str], rule: str = "", path: str = "", *, every: bool = False
) -> Iterator[tuple[str, Setting, str]]:
    """Each entry that holds for a call, with its first setting and the value that matched."""

    def found(term: str) -> Iterator[tuple[Setting, str]]:
        return _matches(check, term, rule, path, every)

    for entry in entries:
        if "{rule}" in entry and not rule:
            continue
        present, absent = terms(entry)
        if all(any(found(term)) for term in present[1:]) and not any(map(any, map(found, absent))):
            matches = found(present[0]) if present else [(Setting(absent[0], None), "")]
            yield from ((entry, setting, value) for setting, value in matches)


def _matches(
    check: Linter, term: str, rule: str, path: str, every: bool
) -> Iterator[tuple[Setting, str]]:
    name, values = split(term)
    file = path.rpartition("/")[2]
    wanted = {each.replace("{rule}", rule).replace("{file}", file).lower() for each in values}
    for setting in named(check, name, rule, every=every):
        if wanted:
            items = (part for item in as_list(setting.value) for part in str(item).split(","))
            yield from ((setting, item.strip()) for item in items if _fits(item.strip(), wanted))
        elif _is_on(setting):
            yield setting, ""


def _fits(item: str, wanted: set[str]) -> bool:
    """`*text*` stands for any value that holds the text."""
    parts = [each[1:-1] for each in wanted if re.fullmatch(r"\*.+\*", each)]
    return item.lower() in wanted or any(part in item.lower() for part in parts)


def _is_on(setting: Setting) -> bool:
    """A flag is on with any value but false, as `--max-warnings 0` is."""
    if setting.name.startswith("-"):
        return str(setting.value).lower() != "false"
    return bool(setting.value) and str(setting.value).strip().lower() not in _OFF
