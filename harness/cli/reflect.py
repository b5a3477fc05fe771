"""Record what a piece of work taught, as one new file under reflections/, and commit it.

  harness reflect                          ask for each field
  harness reflect --task T --surprise S    take them from options
  harness reflect --stdin < notes.md       take them from Markdown or JSON; options win
  harness reflect --merged --publish       take them from closed pull requests

For a failure that a rule could have stopped, it drafts a constraint for you to accept or decline.
"""

import argparse
import datetime
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from harness.cli import reflect_merged
from harness.cli.prompting import Prompter
from harness.errors import HarnessError, suggest
from harness.propose.changes import apply_changes
from harness.propose.lessons.passages import headline
from harness.propose.report import backtest_sentences
from harness.records.reflection_writer import NewReflection, add_reflection, reflection_file
from harness.records.reflections import FIELDS, SIGNALS
from harness.reflect.record import (
    LISTS,
    Draft,
    as_read,
    commit,
    draft_constraint,
    read_fields,
    suggest_signal,
    uncommitted,
)
from harness.repo.command import GitError, ask_git
from harness.repo.tree import WorkTree
from harness.text.escape import printable

_QUESTIONS = {
    "task": "What was the task, in one sentence",
    "surprise": "What did the repository fail to tell you",
    "proposal": "What should AGENTS.md say about it",
    "improvement": "What would have made it smoother",
}
_TEXTS = (*FIELDS[1:], "source")


def configure(parser: argparse.ArgumentParser) -> None:
    for name, question in _QUESTIONS.items():
        parser.add_argument(f"--{name}", metavar="TEXT", help=f"{question}?")
    parser.add_argument("--signal", help=f"{', '.join(SIGNALS)}; default: as the text suggests")
    parser.add_argument("--constraint", metavar="TEXT", help="the id that was broken, or a rule")
    parser.add_argument("--agent", metavar="NAME", help="who did the work; default: git's user")
    parser.add_argument("--date", metavar="YYYY-MM-DD", help="default: today")
    parser.add_argument("--source", metavar="REF", help="the pull request, such as #12")
    parser.add_argument("--paths", metavar="GLOB", nargs="+", action="extend")
    parser.add_argument("--bad", metavar="CODE", action="append", help="code with the mistake")
    parser.add_argument("--good", metavar="CODE", action="append", help="the code, corrected")
    parser.add_argument("--stdin", action="store_true", help="read the fields from stdin")
    parser.add_argument(
        "--draft", choices=("accept", "decline"), help="the answer to a drafted constraint"
    )
    parser.add_argument("--no-commit", action="store_true", help="write, but do not commit")
    reflect_merged.configure(parser)


def run(args: argparse.Namespace) -> int:
    if reflect_merged.wanted(args):
        return reflect_merged.run(args)
    fields, ask = _gather(args)
    entry = _entry(args.root, fields)
    as_read(entry)  # refuse an empty one before anything more is asked
    if not entry.signal:
        signal, reason = suggest_signal(entry)
        _tell(f"Signal: {signal}. {reason}")
        entry = entry._replace(signal=ask.choose("Signal", SIGNALS, signal) if ask else signal)
    draft = None
    if entry.signal == "failure":
        entry, draft = _with_constraint(args, entry, ask)
    elif args.draft:
        _tell("No constraint is drafted, because the signal is not 'failure'.")
    _record(args, entry, draft)
    return 0


def _tell(*lines: str) -> None:
    sys.stderr.writelines(printable(line) + "\n" for line in lines)


def _gather(args: argparse.Namespace) -> tuple[dict[str, Any], Prompter | None]:
    names = (*FIELDS, "source", *LISTS)
    given = {name: getattr(args, name) for name in names if getattr(args, name) is not None}
    if given.keys() & _QUESTIONS.keys() and not args.stdin:
        return given, None
    if sys.stdin and (args.stdin or not sys.stdin.isatty()):
        try:
            text = sys.stdin.read()
        except UnicodeDecodeError:
            raise HarnessError("stdin: it is not UTF-8 text.") from None
        if (fields := read_fields(text)) is not None:
            return fields | given, None
        if args.stdin:
            raise HarnessError("stdin: it has no fields, such as '- **Surprise**: ...'.")
        sys.stdin = io.StringIO(text)  # answers, one a line
    ask = Prompter("Give the fields as options or with --stdin; see 'harness reflect --help'.")
    answers = {"task": ask.ask(_QUESTIONS["task"], required=True)}
    answers |= {name: ask.ask(text, "none") for name, text in _QUESTIONS.items() if name != "task"}
    return answers | given, ask


def _entry(root: Path, fields: dict[str, Any]) -> NewReflection:
    texts = {name: fields.get(name, "").strip() for name in _TEXTS}
    texts["signal"] = texts["signal"].lower().strip("`.")
    if texts["signal"] not in ("", *SIGNALS):
        hint = suggest(texts["signal"], SIGNALS) or f" Use: {', '.join(SIGNALS)}."
        raise HarnessError(f"the signal cannot be '{texts['signal']}'.{hint}")
    for name in (*_QUESTIONS, "constraint"):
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
    return NewReflection(date, **texts, **lists, extras=extras)


def _with_constraint(
    args: argparse.Namespace, entry: NewReflection, ask: Prompter | None
) -> tuple[NewReflection, Draft | None]:
    """The entry with the outcome in it, and the draft if it was accepted."""
    if ask and not entry.constraint:
        said = ask.ask("Constraint: the id that was broken, or a new rule", entry.proposal)
        entry = entry._replace(constraint=said)
    try:
        draft = draft_constraint(WorkTree(args.root), entry)
    except HarnessError as error:
        # The lesson is worth keeping even while a constraint's file is faulty.
        _tell("No constraint is drafted:", *str(error).splitlines())
        return entry, None
    if not draft:
        return entry, None
    _tell(*_draft_lines(draft))
    answer = args.draft or (ask and ("accept" if ask.confirm("Add it?", False) else "decline"))
    new = draft.constraint
    about = f"{new.enforcement}, {new.tool or 'no tool'}, scope {' + '.join(new.scope)}"
    if not answer:
        _tell("It is not added. Pass --draft accept, or use 'harness constrain'.")
        return entry._replace(extras={**entry.extras, "draft": f"not answered ({about})"}), None
    outcome = f"accepted as {new.id}" if answer == "accept" else "declined"
    extras = {**entry.extras, "draft": f"{outcome} ({about}): {new.rule}"}
    if answer == "decline":
        return entry._replace(constraint="", extras=extras), None
    return entry._replace(constraint=new.id, extras=extras), draft


def _draft_lines(draft: Draft) -> Iterator[str]:
    new = draft.constraint
    means = " ".join([new.tool, *new.rules]) if new.tool else "harness check" * bool(new.check)
    yield f"Draft constraint {new.id}:"
    yield f"  Rule: {new.rule}"
    yield f"  Enforcement: {new.enforcement}{f' ({draft.note})' if draft.note else ''}"
    yield f"  Tool: {means or 'none'}"
    yield f"  Scope: {' + '.join(new.scope)}"
    if draft.backtest:
        yield f"  Backtest: {backtest_sentences(draft.backtest)}"
    yield f"  It changes: {', '.join(draft.changes)}"


def _record(args: argparse.Namespace, entry: NewReflection, draft: Draft | None) -> None:
    path, text = reflection_file(entry)
    changes = draft.changes if draft else {}
    mixed = uncommitted(args.root, list(changes))
    add_reflection(args.root, path, text)
    apply_changes(args.root, changes)
    sys.stdout.writelines(f"{printable(name)}\n" for name in (path, *changes))
    if args.no_commit:
        return
    if mixed:
        _tell("The constraint is not committed, because its files hold other changes of yours.")
    read = as_read(entry)
    about = headline(" ".join((read.task or read.surprise or read.proposal).split()), 60)
    try:
        commit(args.root, [path, *(() if mixed else changes)], printable(f"Reflect: {about}"))
    except GitError as error:
        raise HarnessError(f"{path} is written, but not committed. {error}") from None
