"""With a key: one agent confirms and words a lesson, another drafts a check. Code tests both."""

import json
import re
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from harness.agent.budget import Budget
from harness.agent.definition import READ_TOOLS, Agent
from harness.agent.session import Session
from harness.check.trial import try_constraint
from harness.errors import HarnessError
from harness.propose.context import ProposalContext
from harness.propose.examples.edits import Example, examples_in
from harness.propose.lessons.evidence import RECURS, works
from harness.propose.lessons.guides import Section
from harness.propose.lessons.lesson import MAX_WORDING_CHARS, Lesson
from harness.propose.lessons.passages import whole_text
from harness.propose.proposal import NotProposed
from harness.propose.rules.backtest import Tested, settle_check
from harness.propose.rules.past import on_history
from harness.records.constraint_files import parse_constraint
from harness.records.constraint_writer import render_constraint
from harness.records.constraints import Constraint
from harness.records.reflections import Reflection
from harness.text.secrets import redact
from harness.text.words import specific, terms

SHOWN = 12  # reflections or examples
MAX_SHOWN_CHARS = 4000


class Curated(BaseModel):
    members: list[int] = Field(description="The numbers of the reflections that teach one lesson.")
    entry: str = Field(default="", max_length=MAX_WORDING_CHARS, description="That lesson.")
    section: Section = "GOTCHAS"


class DraftedCheck(BaseModel):
    kind: Literal["ast", "regex", "none"] = Field(description="none: no pattern can decide it.")
    pattern: str = Field(default="", max_length=2000)
    language: str = Field(default="", description="For ast.")


CURATOR = Agent("curator", Curated, READ_TOOLS, budget=Budget(steps=10))
CHECK_WRITER = Agent("check-writer", DraftedCheck, READ_TOOLS, budget=Budget(steps=15), retries=3)


def _told(entry: Reflection) -> str:
    """A comment may say little, or nothing, beside the change that it asked for."""
    edits = (f"Before:\n{each.bad}\nAfter:\n{each.good}" for each in examples_in(entry)[:1])
    return "\n".join([whole_text(entry), *edits])


def curate(session: Session, lesson: Lesson) -> Lesson:
    """The lesson as the agent confirms and words it. Raises NotProposed if it does not."""
    texts = [redact(_told(entry))[:MAX_SHOWN_CHARS] for entry in lesson.entries[:SHOWN]]
    shown = [{"number": number, "text": text} for number, text in enumerate(texts, 1)]
    task = json.dumps({"signal": lesson.signal, "reflections": shown}, indent=1)

    def accept(answer: Curated) -> str | None:
        if not set(answer.members) <= set(range(1, len(texts) + 1)):
            return f"The reflections are numbered 1 to {len(texts)}."
        said = " ".join(texts[number - 1] for number in answer.members)
        if len(answer.members) >= RECURS and not specific(terms(answer.entry)) & {*terms(said)}:
            return "The entry must state what these reflections say, in their terms."
        if any(link not in said for link in re.findall(r"https?://[^\s`)]*\w", answer.entry)):
            return "The entry has an address that is in none of the reflections."
        return None

    outcome = session.run(CURATOR, task, accept=accept)
    if not (answer := outcome.answer):
        raise NotProposed(f"the agent gave no answer: {outcome.record.reason}", undecided=True)
    kept = sorted(number - 1 for number in set(answer.members))
    if works(lesson.sources[index] for index in kept) < RECURS:
        raise NotProposed(f"the agent finds no one lesson in {RECURS} of its reflections.")
    kept += range(len(texts), len(lesson.entries))
    return lesson._replace(
        entries=tuple(lesson.entries[index] for index in kept),
        sources=tuple(lesson.sources[index] for index in kept),
        wording=redact(" ".join(answer.entry.split())),
        coherent=True,
        section=answer.section,
    )


def draft_check(
    context: ProposalContext, constraint: Constraint, known: Sequence[Example]
) -> Tested | None:
    """A check that has passed its backtest. Each failure goes back to the agent."""
    if not context.session:
        return None
    passed: list[Tested] = []

    def accept(answer: DraftedCheck) -> str | None:
        try:
            if answer.kind != "none":
                new, changes, test = _backtest(context, constraint, answer)
                passed.append(Tested(new, changes, on_history(context, new, test, known)))
        except (NotProposed, HarnessError) as failure:
            return str(failure)
        return None

    about = {"rule": constraint.rule, "why": constraint.why, "paths": constraint.paths}
    examples = {"bad": constraint.bad[:SHOWN], "good": constraint.good[:SHOWN]}
    task = redact(json.dumps(about | examples, indent=1))
    outcome = context.session.run(CHECK_WRITER, task, accept=accept)
    if outcome.record.status not in ("done", "rejected", "malformed", "step-limit"):
        raise NotProposed(f"the agent gave no answer: {outcome.record.reason}", undecided=True)
    return passed[-1] if passed and outcome.answer else None


def _backtest(context: ProposalContext, constraint: Constraint, answer: DraftedCheck) -> Tested:
    language = {"language": answer.language} if answer.kind == "ast" else {}
    drafted = constraint._replace(check={answer.kind: answer.pattern, **language})
    # Read back as a user's file would be, so that it gets the same validation.
    read = parse_constraint(drafted.place.file, render_constraint(drafted))
    drafted = drafted._replace(check=read.check)
    trial = try_constraint(context.tree, drafted, context.settings)
    failures = [
        *(f"It misses this bad example:\n{text}" for text in trial.missed[:SHOWN]),
        *(f"It stops this good example:\n{text}" for text in trial.flagged[:SHOWN]),
        *filter(None, [trial.untried, *(skip.reason for skip in trial.today.errors)]),
    ]
    if failures:
        raise NotProposed("\n\n".join(failures))
    label = "an ast-grep check" if answer.kind == "ast" else "a regex check"
    return settle_check(context.tree, drafted, trial, label)
