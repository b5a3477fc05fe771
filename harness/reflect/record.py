"""Record one reflection: read its fields, suggest a signal, draft a constraint, and commit."""

import datetime
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from harness.errors import HarnessError, Unreadable, suggest
from harness.formats.documents import as_strings
from harness.propose.context import open_workshop
from harness.propose.lessons.evidence import named_constraints
from harness.propose.lessons.passages import plain, shorten
from harness.propose.proposal import Backtest, Changes, NotProposed
from harness.propose.rules.promotion import strengthened, unverified
from harness.records.constraints import Constraint
from harness.records.reflection_writer import NewReflection, examples_of, paths_of, reflection_file
from harness.records.reflections import FIELDS, Reflection, parse_reflections
from harness.repo.command import ask_git, git
from harness.repo.tree import Tree
from harness.text.words import terms

MAX_RULE_CHARS = 400
LISTS = ("paths", "bad", "good")
_STDIN = "stdin"

# The first that fits wins, so the narrower ones stand first.
_SIGNS = {
    "instruction": (
        r"\bskill\b|slash command|\bprompt\b|\binstructions?\b|(?<![\w/])/[a-z-]+ command",
        "it is about what a prompt, skill or command told the agent",
    ),
    "failure": (
        r"\b(?:forgot|forgotten|bug|crash\w*|leak\w*|hung|hangs?|regress\w+|outage|slipped"
        r"|missed|broke|by mistake|hard-?coded|must not|never|lint\w*)\b",
        "it describes a mistake that a check could have stopped",
    ),
    "workflow": (
        r"\b(?:before|after|first|until|order|steps?|run|running|rebase|branch|release|deploy)\b",
        "it is about how or in what order the work is done",
    ),
}


class Draft(NamedTuple):
    constraint: Constraint
    changes: Changes
    backtest: Backtest | None = None
    note: str = ""  # why it is not stronger


def suggest_signal(entry: NewReflection) -> tuple[str, str]:
    """A signal, and the reason in one sentence."""
    if entry.constraint or entry.bad:
        return "failure", "It names a constraint or bad code, so a check could have stopped it."
    said = " ".join([entry.surprise, entry.proposal, entry.improvement])
    if not said.strip():
        return "none", "Nothing was surprising, and nothing is proposed."
    for signal, (signs, reason) in _SIGNS.items():
        if sign := re.search(signs, said, re.I):
            return signal, f"It says '{sign[0]}', so {reason}."
    return "context", "It states a fact about this project that was not written down."


def read_fields(text: str) -> dict[str, Any] | None:
    """The fields in a reflection's Markdown, or in a JSON object. None for any other text."""
    text = text.removeprefix("\ufeff")
    if text.lstrip().startswith("{"):
        return _json_fields(text)
    if not re.search(rf"^\W*({'|'.join(FIELDS)})[*_\s]*:", text, re.I | re.M):
        return None
    # The file's name stands in for a Date that is left out.
    found = parse_reflections(f"{datetime.date.today()}", text)
    if len(found) != 1:
        raise HarnessError(f"{_STDIN}: it must hold one reflection, but has {len(found)}.")
    if isinstance(entry := found[0], Unreadable):
        raise HarnessError(f"{_STDIN}:{entry.place.line}: {entry.cause}.")
    lists = {"paths": paths_of(entry), **{kind: examples_of(entry, kind) for kind in LISTS[1:]}}
    return {**entry.fields, **lists, "date": entry.date.isoformat()}


def _json_fields(text: str) -> dict[str, Any]:
    try:
        data = {key.lower(): value for key, value in json.loads(text).items()}
    except (ValueError, RecursionError) as error:
        line, cause = getattr(error, "lineno", 1), getattr(error, "msg", error)
        raise HarnessError(f"{_STDIN}:{line}: it is not valid JSON: {cause}.") from None
    for key, value in data.items():
        if key not in (*FIELDS, *LISTS) and (hint := suggest(key, FIELDS)) and key != "source":
            raise HarnessError(f"{_STDIN}: unknown field '{key}'.{hint}")
        if key not in LISTS and not isinstance(value, str | None):
            raise HarnessError(f"{_STDIN}: '{key}' must be text.")
    return {k: as_strings(value) if k in LISTS else value or "" for k, value in data.items()}


def as_read(entry: NewReflection) -> Reflection:
    """The entry as later steps will see it, with no secret left in it."""
    (read,) = parse_reflections(*reflection_file(entry))
    if isinstance(read, Unreadable):
        raise HarnessError(f"not recorded: {read.cause}.")
    return read


def draft_constraint(tree: Tree, entry: NewReflection) -> Draft | None:
    """For a failure. None when it breaks a declared constraint, or states no rule."""
    read = as_read(entry)
    with open_workshop(tree) as context:
        rule = shorten(plain(read.constraint or read.proposal), MAX_RULE_CHARS)
        if not rule or named_constraints(read.constraint, context.constraints):
            return None
        if any(set(terms(c.rule)) == set(terms(rule)) for c in context.constraints):
            return None
        draft = unverified(context, rule, [read])
        try:
            new, changes, backtest = strengthened(context, draft, set(terms(rule)), [read])
        except NotProposed as reason:
            return Draft(draft, context.rendered(context.declaring(draft)), note=str(reason))
        return Draft(new, context.rendered(changes), backtest)


def uncommitted(root: Path, paths: Sequence[str]) -> bool:
    return bool(paths and ask_git(root, "status", "--porcelain", "--", *map(_literal, paths)))


def commit(root: Path, paths: Sequence[str], subject: str) -> None:
    """Only these paths. Whatever else is staged stays staged."""
    if uncommitted(root, paths) or not ask_git(root, "ls-files", "--", *map(_literal, paths)):
        git(root, "add", "--", *map(_literal, paths))
        git(root, "commit", "--quiet", "--message", subject, "--", *map(_literal, paths))


def _literal(path: str) -> str:
    return f":(literal){path}"
