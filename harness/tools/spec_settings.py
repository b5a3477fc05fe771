"""Find the settings that a spec names: `--flag`, `$VARIABLE` or `config.key`, each with `=a|b`."""

import re
from collections.abc import Iterator, Sequence

from harness.formats.documents import as_dict, as_list
from harness.tools.linter import Linter
from harness.tools.settings import Section, Setting

_OFF = ("false", "", "none", "0", "no", "n", "off")


def split(entry: str) -> tuple[str, list[str]]:
    """A setting's name, and the values that matter."""
    name, *values = re.split("[= ]", entry, maxsplit=1)
    return name, [each.strip().strip("\"'") for value in values for each in value.split("|")]


def in_config(config: Section, keys: Sequence[str]) -> Iterator[Setting]:
    """`*` stands for each key or item. Dashes and underscores are alike."""

    def below(at: tuple[str | int, ...], rest: Sequence[str]) -> Iterator[Setting]:
        value = config.at(*at).raw if at else config.data
        if not rest:
            yield config.at(*at)
        elif isinstance(value, dict | list):
            for key in as_dict(value) or range(len(value)):
                if rest[0].replace("_", "-") in ("*", str(key).replace("_", "-")):
                    yield from below((*at, key), rest[1:])

    return below((), keys)


def named(check: Linter, name: str, rule: str = "", *, every: bool = False) -> list[Setting]:
    """What a call sets under this name. Of a repeated flag the last holds, unless `every`."""
    if name.startswith("-"):
        flag = check.flag(name, every=every and bool(check.args.values(name)))
        return [flag] if flag else []
    if name.startswith("$"):
        return [Setting(name[1:], check.call.env[name[1:]])] if name[1:] in check.call.env else []
    if name in check.args.operands:
        return [Setting(name, True)]
    return list(in_config(check.config, [key.replace("{rule}", rule) for key in name.split(".")]))


def holding(
    check: Linter, entries: Sequence[str], rule: str = "", path: str = "", *, every: bool = False
) -> Iterator[tuple[str, Setting, str]]:
    """Each entry that holds for a call, with its setting and the value that matched."""
    for entry in entries:
        if "{rule}" in entry and not rule:
            continue
        name, values = split(entry)
        file = path.rpartition("/")[2]
        wanted = {each.replace("{rule}", rule).replace("{file}", file).lower() for each in values}
        for setting in named(check, name, rule, every=every):
            if wanted:
                items = (part for item in as_list(setting.value) for part in str(item).split(","))
                yield from (
                    (entry, setting, i.strip()) for i in items if i.strip().lower() in wanted
                )
            elif _is_on(setting):
                yield entry, setting, ""


def _is_on(setting: Setting) -> bool:
    """A flag is on with any value but false, as `--max-warnings 0` is."""
    if setting.name.startswith("-"):
        return str(setting.value).lower() != "false"
    return bool(setting.value) and str(setting.value).strip().lower() not in _OFF
