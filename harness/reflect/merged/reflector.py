"""With a key: an agent writes the fields. Sources, paths and examples stay as they were found."""

import json
import re
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from harness.agent.budget import Budget
from harness.agent.definition import READ_TOOLS, Agent
from harness.agent.outcome import SESSION_OVER
from harness.agent.session import Session
from harness.records.constraints import Constraint
from harness.reflect.merged.note import Note
from harness.text.secrets import redact

MAX_FIELD_CHARS = 600


class Written(BaseModel):
    number: int
    teaches: bool = Field(description="False when it would not help with any later change.")
    surprise: str = Field(default="", max_length=MAX_FIELD_CHARS)
    proposal: str = Field(default="", max_length=MAX_FIELD_CHARS)
    improvement: str = Field(default="", max_length=MAX_FIELD_CHARS)
    signal: Literal["context", "instruction", "workflow", "failure", "none"] = "none"
    constraint: str = Field(default="", description="The id of a declared one that was broken.")

    @property
    def texts(self) -> str:
        return f"{self.surprise} {self.proposal} {self.improvement}"


class Reflected(BaseModel):
    notes: list[Written] = Field(description="One for each note.")


REFLECTOR = Agent("reflector", Reflected, READ_TOOLS, budget=Budget(steps=8))


def reword(session: Session, notes: Sequence[Note], declared: Sequence[Constraint]) -> list[Note]:
    """One pull request's notes. When the agent gives no answer, people's own words are kept."""
    asked = [note for note in notes if note.kind != "fields"]
    if not asked or any(run.status in SESSION_OVER for run in session.runs[-1:]):
        return list(notes)
    shown = [_shown(number, note) for number, note in enumerate(asked, 1)]
    rules = {constraint.id: constraint.rule for constraint in declared}
    about = {"pull request": asked[0].entry.task, "notes": shown, "constraints": rules}
    task = redact(json.dumps(about, indent=1, ensure_ascii=False))

    def accept(answer: Reflected) -> str | None:
        if sorted(each.number for each in answer.notes) != list(range(1, len(asked) + 1)):
            return f"Answer once for each of the notes 1 to {len(asked)}."
        for each in answer.notes:
            if each.teaches and not (each.surprise.strip() or each.proposal.strip()):
                return f"Note {each.number} needs a surprise or a proposal."
            if each.constraint and each.constraint not in rules:
                return f"Note {each.number}: no declared constraint has that id."
            if any(link not in task for link in re.findall(r"https?://[^\s`)]*\w", each.texts)):
                return f"Note {each.number} has an address that is in none of the notes."
        return None

    outcome = session.run(REFLECTOR, task, accept=accept)
    if not outcome.answer:
        session.warn(
            f"people's own words are kept, since the agent gave no answer: {outcome.record.reason}"
        )
        return list(notes)
    answers = sorted(outcome.answer.notes, key=lambda each: each.number)
    written = [_written(note, each) for note, each in zip(asked, answers, strict=True)]
    return [note for note in notes if note.kind == "fields"] + list(filter(None, written))


def _shown(number: int, note: Note) -> dict[str, object]:
    entry = note.entry
    found = {"paths": entry.paths, "before": entry.bad, "after": entry.good}
    return {"number": number, "kind": note.kind, "words": note.words, **found}


def _written(note: Note, answer: Written) -> Note | None:
    """A violation or a waiver is a fact: the agent can word it, but not drop or relabel it."""
    is_fact = note.kind in ("violation", "waiver")
    if not answer.teaches:
        return note if is_fact else None
    entry = note.entry._replace(
        surprise=answer.surprise,
        proposal=answer.proposal,
        improvement=answer.improvement,
        extras={**note.entry.extras, "said": note.words},
    )
    if not is_fact:
        entry = entry._replace(signal=answer.signal, constraint=answer.constraint)
    return note._replace(entry=entry)
