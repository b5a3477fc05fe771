"""The `shell` check: commands that a coding agent may not run."""

import os
import shlex
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import yaml

from harness.records.constraints import Constraint
from harness.tools.arguments import Arguments, clustered, program_name
from harness.tools.base import COMPUTED
from harness.trace.shell.calls import CommandLine, Started

_ONLY_TELLS = {"--help", "--dry-run"}


class _Call(NamedTuple):
    program: str
    options: Sequence[tuple[str, str | None]]
    operands: Sequence[str]


@cache
def _programs() -> dict[str, Mapping[str, Any]]:
    with open(os.path.join(os.path.dirname(__file__), "programs.yaml"), "rb") as file:
        listed = yaml.load(file, yaml.CSafeLoader)
    return {name: about for names, about in listed.items() for name in names.split()}


def _read(argv: Sequence[str]) -> _Call:
    """In the usual spelling."""
    name = program_name(argv[0])
    about = _programs().get(name, {})
    words = [word for word in argv[1:] if word != "--" and (name, word[:1]) != ("cargo", "+")]
    valued = about.get("takes_value", "").split()
    call = clustered(words, valued) if about.get("clusters") else Arguments(words, valued)
    tables, verb = about.get("same", {}), "".join(call.operands[:1])
    same = tables.get("", {}) | tables.get(verb, {})
    operands = [*(same.get(each, each) for each in call.operands[:1]), *call.operands[1:]]
    plain = [word.removeprefix("./").rstrip("/") or word[:1] for word in operands]
    return _Call(name, [(same.get(key, key), value) for key, value in call.options], plain)


def matches(pattern: str, argv: Sequence[str]) -> bool:
    """Whether a call has the pattern's program and subcommand, and its other words anywhere."""
    words = shlex.split(pattern)
    if not argv or program_name(words[0]) != argv[0]:
        return False
    wanted, call = _read(words), _read(argv)
    for key, value in wanted.options:
        given = (theirs or "" for name, theirs in call.options if name == key)
        if not any(not value or fnmatchcase(theirs, value) for theirs in given):
            return False
    about = _programs().get(call.program, {})
    optional = about.get("optional", "").split()
    needed, operands = list(wanted.operands), list(call.operands)
    if needed and not (len(needed) == 1 and needed[0] in optional):
        needed, operands = (
            each[each[0] in optional :] if each else [] for each in (needed, operands)
        )
    if needed and not about.get("any_order"):
        # Of a program that is not listed, any option may take the next word.
        values = [b for a, b in pairwise(argv) if a[:1] == "-" and "=" not in a]
        while not about and operands and operands[0] in values and operands[0] != needed[0]:
            operands.pop(0)
        if not operands or not fnmatchcase(operands[0], needed[0]):
            return False
    left = iter(operands)
    return all(any(fnmatchcase(word, each) for word in left) for each in needed)


def forbidden_call(constraint: Constraint, line: CommandLine) -> Started | None:
    check = constraint.check["shell"]
    for call in line.calls:
        here = call.folder is not None and constraint.covers(
            f"{call.folder}/{COMPUTED}".lstrip("/")
        )
        if (constraint.paths and not here) or not any(
            matches(p, call.argv) for p in check["forbid"]
        ):
            continue
        excuses = (
            matches(p, a) for p in check.get("unless", ()) for a in (call.argv, *call.launchers)
        )
        only_tells = call.argv[1:] == ("--version",) or not _ONLY_TELLS.isdisjoint(call.argv)
        if not (only_tells or any(excuses)):
            return call
    return None
