"""The regular expressions of english.yaml, each compiled on first use."""

import itertools
import re
from collections.abc import Iterator
from functools import cache, partial

from harness.propose.knowledge import packaged

Groups = dict[str, str]
SMALL_PART = 300  # characters


english = partial(packaged, "written/english.yaml")


@cache
def expanded(source: str) -> str:
    plain = re.sub(r"\s+\|\s+", "|", source)
    plain = re.sub(r"(?<!\\)\((?!\?)", "(?:", plain)
    return re.sub(r"\{([a-z]+)\}", lambda m: f"(?:{expanded(english()['words'][m[1]])})", plain)


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Alternatives may use one name for a group, so each group is numbered."""
    numbers = itertools.count()
    return re.compile(
        re.sub(r"\(\?P<(\w+)>", lambda m: f"(?P<{m[1]}_{next(numbers)}>", expanded(source))
    )


@cache
def entry(*keys: str) -> re.Pattern[str]:
    found = english()
    for key in keys:
        found = found[key]
    return pattern(found)


def around(key: str, text: str) -> re.Match[str] | None:
    return entry("around", key).search(text)


def is_word(name: str, text: str) -> bool:
    return bool(entry("words", name).fullmatch(text))


def groups(match: re.Match[str]) -> Groups:
    """Those that took part."""
    return {k.rpartition("_")[0]: v for k, v in match.groupdict().items() if v is not None}


def fitting_forms(clause: str) -> Iterator[tuple[str, Groups]]:
    """To compile all the forms would take longer than an audit, so their words are tried first."""
    shown: dict[str, bool] = {}  # many forms have the same parts
    for kind, form, words, parts in _forms():
        if not all(map(clause.__contains__, words)):
            continue
        for part in parts:
            if part not in shown:
                shown[part] = bool(pattern(part).search(clause))
            if not shown[part]:
                break
        else:
            if match := pattern(form).fullmatch(clause):
                yield kind, groups(match)


@cache
def _forms() -> list[tuple[str, str, list[str], list[str]]]:
    forms = english()["forms"]
    return [(kind, form, *_needs(form)) for kind in forms for form in forms[kind]]


def _needs(form: str) -> tuple[list[str], list[str]]:
    """The plain words and the small parts, outside any choice, without which it cannot fit."""
    atoms, depth = [""], 0
    for token in re.findall(r"\\.|\[[^\]]*\]|\{[^}]*\}|.", form):
        starts = not depth and not re.fullmatch(r"[?*+]|\{[\d,]+\}", token)
        atoms[-1:] = [atoms[-1], token] if starts else [atoms[-1] + token]
        depth += (token == "(") - (token == ")")
    words = "".join(atom if re.fullmatch("[a-z]", atom) else " " for atom in atoms).split()
    parts = [atom for atom in atoms if re.fullmatch(r"\((?!\?<?[=!]).*\)|\{[a-z]+\}", atom)]
    return words, sorted((p for p in parts if len(expanded(p)) < SMALL_PART), key=len)
