"""Record one reflection: read its fields, suggest a signal, draft a constraint, and commit."""

import datetime
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from harness.errors import HarnessError, Unreadable, Warn, suggest
from harness.formats.documents import as_strings
from harness.propose.context import open_context, with_harness_md
from harness.propose.lessons.evidence import named_constraints
from harness.propose.lessons.passages import headline, plain, shorten
from harness.propose.proposal import Backtest, Changes, NotProposed
from harness.propose.rules.promotion import strengthened, unverified
from harness.records.constraints import Constraint
from harness.records.harness_md import harness_file
from harness.records.reflection_writer import (
    NewReflection,
    add_reflection,
    examples_of,
    paths_of,
    reflection_file,
)
from harness.records.reflections import FIELDS, FOLDER, SIGNALS, Reflection, parse_reflections
from harness.repo.command import GitError, ask_git, git
from harness.repo.history import literal
from harness.repo.temporary import locked
from harness.repo.tree import Tree, WorkTree
from harness.repo.write import Changed, write_files
from harness.report.harness_md import sync
from harness.text.escape import inert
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
    tree: Tree  # as it was read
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


def new_entry(root: Path, fields: dict[str, Any]) -> NewReflection:
    texts = {name: fields.get(name, "").strip() for name in (*FIELDS[1:], "source")}
    texts["signal"] = texts["signal"].lower().strip("`.")
    if texts["signal"] not in ("", *SIGNALS):
        hint = suggest(texts["signal"], SIGNALS) or f" Use: {', '.join(SIGNALS)}."
        raise HarnessError(f"the signal cannot be '{texts['signal']}'.{hint}")
    for name in ("task", "surprise", "proposal", "improvement", "constraint"):
        texts[name] = re.sub(r"(?i)\A(none|nothing|n/a)\.?\Z", "", texts[name])
    if not (texts["task"] or texts["surprise"] or texts["proposal"]):
        raise HarnessError("a reflection needs a task, a surprise or a proposal.")
    texts["agent"] = texts["agent"] or ask_git(root, "config", "user.name") or "unknown"
    try:
        date = datetime.date.fromisoformat(fields.get("date") or str(datetime.date.today()))
    except ValueError:
        raise HarnessError(f"'{fields['date']}' is not a date; write it as YYYY-MM-DD.") from None
    lists: dict[str, Any] = {name: tuple(fields.get(name, ())) for name in LISTS}
    extras = {name: text for name, text in fields.items() if name not in NewReflection._fields}
    entry = NewReflection(date, **texts, **lists, extras=extras)
    _as_read(entry)  # refuse an empty one before anything more is asked
    return entry


def _as_read(entry: NewReflection) -> Reflection:
    """The entry as later steps will see it, with no secret left in it."""
    (read,) = parse_reflections(*reflection_file(entry))
    if isinstance(read, Unreadable):
        raise HarnessError(f"not recorded: {read.cause}.")
    return read


def draft_constraint(tree: Tree, entry: NewReflection) -> Draft | None:
    """For a failure. None when it breaks a declared constraint, or states no rule."""
    read = _as_read(entry)
    with open_context(tree) as context:
        rule = shorten(plain(read.constraint or read.proposal), MAX_RULE_CHARS)
        if not rule or named_constraints(read.constraint, context.constraints):
            return None
        if any(set(terms(c.rule)) == set(terms(rule)) for c in context.constraints):
            return None
        draft = unverified(context, rule, [read])
        try:
            new, changes, backtest, _ = strengthened(context, draft, set(terms(rule)), [read])
        except NotProposed as reason:
            return Draft(
                tree,
                draft,
                with_harness_md(context.tree, context.declaring(draft)),
                note=str(reason),
            )
        return Draft(tree, new, with_harness_md(context.tree, changes), backtest)


def answered(entry: NewReflection, new: Constraint, answer: str | None) -> NewReflection:
    """The entry with what became of its draft: "accept", "decline", or no answer."""
    about = f"({new.enforcement}, {new.tool or 'no tool'}, scope {' + '.join(new.scope)})"
    if not answer:
        outcome, constraint = f"not answered {about}", entry.constraint
    elif answer == "accept":
        outcome, constraint = f"accepted as {new.id} {about}: {new.rule}", new.id
    else:
        outcome, constraint = f"declined {about}: {new.rule}", ""
    return entry._replace(constraint=constraint, extras={**entry.extras, "draft": outcome})


def save(
    root: Path, entry: NewReflection, draft: Draft | None, say: Warn, warn: Warn, *, commit: bool
) -> None:
    """`say` gets each file that is written. Runs that come at once take turns."""
    path, text = reflection_file(entry)
    changed = list(draft.changes) if draft else []
    add_reflection(root, path, text)
    say(path)
    with locked(root / FOLDER):
        mixed = _uncommitted(root, changed)
        if draft:
            _add_constraint(draft, path)
        for name in changed:
            say(name)
        if commit and mixed:
            warn("The constraint is not committed, because its files hold other changes of yours.")
        if commit:
            _commit(root, _as_read(entry), [path, *(() if mixed else changed)])


def _add_constraint(draft: Draft, reflection: str) -> None:
    """HARNESS.md is rendered anew, since another run may have added to it meanwhile."""
    page = draft.tree.resolve(harness_file(draft.tree) or "")
    try:
        write_files(draft.tree, {path: new for path, new in draft.changes.items() if path != page})
    except Changed as error:
        raise Changed(f"{reflection} is written. Of its constraint, {error}") from None
    if page in draft.changes:
        sync(WorkTree(draft.tree.root))


def _commit(root: Path, read: Reflection, paths: Sequence[str]) -> None:
    """Only these paths. Whatever else is staged stays staged."""
    named = _literal(paths)
    about = headline(" ".join((read.task or read.surprise or read.proposal).split()), 60)
    try:
        if _uncommitted(root, paths) or not ask_git(root, "ls-files", *named):
            git(root, "add", *named)
            git(root, "commit", "--quiet", "--message", inert(f"Reflect: {about}"), *named)
    except GitError as error:
        raise HarnessError(f"{paths[0]} is written, but not committed. {error}") from None


def _uncommitted(root: Path, paths: Sequence[str]) -> bool:
    return bool(paths and ask_git(root, "status", "--porcelain", *_literal(paths)))


def _literal(paths: Sequence[str]) -> list[str]:
    return ["--", *map(literal, paths)]
