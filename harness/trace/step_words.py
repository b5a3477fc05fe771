"""Whether a call that no spec describes checks something, or is only a chore."""

import os
import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

from harness.formats.documents import YamlDocument

_FILE = os.path.join(os.path.dirname(__file__), "step_words.yaml")
MAX_SUBCOMMANDS = 3


@cache
def _lists() -> YamlDocument:
    with open(_FILE, encoding="utf-8") as file:
        return YamlDocument(_FILE, file.read())


@cache
def _entries(name: str) -> tuple[set[str], re.Pattern[str]]:
    """Its plain words, which would be slow to compile, and a pattern for the others."""
    listed = _lists().get(name).split()
    plain = set(filter(re.compile(r"[a-z\d/_=-]+").fullmatch, listed))
    return plain, re.compile("|".join(e for e in listed if e not in plain) or "(?!)", re.I)


def among(name: str, words: Iterable[str]) -> list[str]:
    """The words that a list of step_words.yaml takes in."""
    plain, pattern = _entries(name)
    return [word for word in words if word.lower() in plain or pattern.fullmatch(word)]


def words_of(name: str) -> list[str]:
    return re.findall(r"[A-Za-z][a-z\d]*", re.sub(r"(?i)\bset.up\b", "setup", name))


def says_check(name: str) -> bool:
    return bool(among("checking", words_of(name)))


def is_chore_name(name: str) -> bool:
    """Of a script, action or step. "Install test tools" is a chore; "Install and test" is not."""
    if len(parts := re.split(r"\band\b|[&+]", name)) > 1:
        return all(map(is_chore_name, parts))
    words = words_of(name)
    return bool(among("chore", words[:1] if says_check(name) or " " in name else words))


def is_chore_action(name: str) -> bool:
    if among("chore_actions", [name]):
        return not says_check(name.partition("/")[2])
    return is_chore_name(name.rpartition("/")[2])


def is_chore_command(argv: Sequence[str]) -> bool | None:
    """None when its words say nothing either way."""
    program, *args = argv
    program = program.rpartition("/")[2]
    if args[-1:] in (["--version"], ["--help"]) or args in (["-v"], ["-V"], ["-Vv"], ["-vV"]):
        return True
    if among("build_programs", [program]):
        return False
    if program == "git" and "grep" not in args:
        return not {"--exit-code", "--quiet", "--check"} & {*args}
    # A word after an option may be its value.
    operands = [word for before, word in pairwise(argv) if "-" not in (before[:1], word[:1])]
    for word in operands[:MAX_SUBCOMMANDS]:
        if among("checking", [word]):
            return False
        verb = [] if "/" in word else re.split("[.:]", word)[:1]
        if among("chore", verb) or among("chore_subcommands", verb):
            return not among("checking_flags", args)
    if among("chore_programs", [program]):
        return True
    if says_check(program) or among("checking_flags", args):
        return False
    return True if is_chore_name(program) else None
