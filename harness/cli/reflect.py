"""Record what a piece of work taught, as one new file under reflections/, and commit it.

  harness reflect                          ask for each field
  harness reflect --task T --surprise S    take them from options
  harness reflect --stdin < notes.md       take them from Markdown or JSON; options win
  harness reflect --merged --publish       take them from closed pull requests

For a failure that a rule could have stopped, it drafts a constraint for you to accept or decline.
"""

import argparse
import io
import sys
from collections.abc import Iterator
from typing import Any

from harness.cli import reflect_merged
from harness.cli.options import add_flag, add_list
from harness.cli.output import note, say, write
from harness.cli.prompting import Prompter
from harness.errors import HarnessError
from harness.propose.report import backtest_sentences
from harness.records.reflection_writer import NewReflection
from harness.records.reflections import FIELDS, SIGNALS
from harness.reflect.record import (
    LISTS,
    Draft,
    answered,
    draft_constraint,
    new_entry,
    read_fields,
    save,
    suggest_signal,
)
from harness.repo.tree import WorkTree
from harness.setup.claude_commands import REFLECT_GUIDE

_QUESTIONS = {
    "task": "What was the task, in one sentence",
    "surprise": "What did the repository fail to tell you",
    "proposal": "What should AGENTS.md say about it",
    "improvement": "What would have made it smoother",
}


def configure(parser: argparse.ArgumentParser) -> None:
    for name, question in _QUESTIONS.items():
        parser.add_argument(f"--{name}", metavar="TEXT", help=f"{question}?")
    parser.add_argument("--signal", help=f"{', '.join(SIGNALS)}; default: as the text suggests")
    parser.add_argument("--constraint", metavar="TEXT", help="the id that was broken, or a rule")
    parser.add_argument("--agent", metavar="NAME", help="who did the work; default: git's user")
    parser.add_argument("--date", metavar="YYYY-MM-DD", help="default: today")
    parser.add_argument("--source", metavar="REF", help="the pull request, such as #12")
    add_list(parser, "--paths", "GLOB")
    parser.add_argument("--bad", metavar="CODE", action="append", help="code with the mistake")
    parser.add_argument("--good", metavar="CODE", action="append", help="the code, corrected")
    add_flag(parser, "--stdin", "read the fields from stdin")
    parser.add_argument(
        "--draft", choices=("accept", "decline"), help="the answer to a drafted constraint"
    )
    add_flag(parser, "--guide", "print the steps for a coding agent, and record nothing")
    add_flag(parser, "--no-commit", "write, but do not commit")
    reflect_merged.configure(parser)


def run(args: argparse.Namespace) -> int:
    if reflect_merged.wanted(args):
        return reflect_merged.run(args)
    if args.guide:
        write(REFLECT_GUIDE)
        return 0
    fields, ask = _gather(args)
    entry = new_entry(args.root, fields)
    if not entry.signal:
        signal, reason = suggest_signal(entry)
        note(f"Signal: {signal}. {reason}")
        entry = entry._replace(signal=ask.choose("Signal", SIGNALS, signal) if ask else signal)
    draft = None
    if entry.signal == "failure":
        entry, draft = _with_constraint(args, entry, ask)
    elif args.draft:
        note("No constraint is drafted, because the signal is not 'failure'.")
    save(args.root, entry, draft, say, note, commit=not args.no_commit)
    return 0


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
        note("No constraint is drafted:", *str(error).splitlines())
        return entry, None
    if not draft:
        return entry, None
    note(*_draft_lines(draft))
    answer = args.draft
    if ask and not answer:
        answer = "accept" if ask.confirm("Add it?", False) else "decline"
    if not answer:
        note("It is not added. Pass --draft accept, or use 'harness constrain'.")
    return answered(entry, draft.constraint, answer), draft if answer == "accept" else None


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
