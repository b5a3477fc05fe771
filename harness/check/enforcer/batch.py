"""One question to the enforcer: some constraints, some pieces, and a check of what it finds."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pydantic import BaseModel, Field

from harness.agent.budget import Budget
from harness.agent.citations import Citation, quotes
from harness.agent.definition import READ_TOOLS, Agent
from harness.check.enforcer.memory import Note
from harness.check.enforcer.pieces import Piece
from harness.records.constraints import Constraint
from harness.records.reflections import Reflection
from harness.text.secrets import redact, redact_credentials

MAX_CONSTRAINTS = 10
MAX_MESSAGE = 600


class Violation(Citation):
    id: str = Field(description="The constraint's id.")
    message: str = Field(min_length=1)
    removed: bool = Field(False, description="True when the line is marked `-`.")


class Violations(BaseModel):
    findings: list[Violation]
    cross_file: list[str] = Field(
        default_factory=list,
        description="Ids of the constraints whose verdict on one file rested on another file.",
    )


ENFORCER = Agent("enforcer", Violations, READ_TOOLS, budget=Budget(steps=20))


class Confirmed(NamedTuple):
    id: str
    piece: Piece
    note: Note


class Batch(NamedTuple):
    constraints: tuple[Constraint, ...]
    pieces: list[Piece]

    def task(self, reflections: Sequence[Reflection]) -> str:
        parts = [_section("constraints", "\n\n".join(map(_constraint, self.constraints)))]
        if reflections:
            parts.append(_section("reflections", "\n".join(map(_reflection, reflections))))
        parts.append(_section("change", "\n".join(map(_piece, self.pieces))))
        return "\n\n".join([*parts, "Review this change against those constraints."])

    def confirm(self, found: Violation) -> Confirmed | None:
        """The finding, if it is about a constraint that was asked and quotes a changed line."""
        if not any(constraint.id == found.id for constraint in self.constraints):
            return None
        wanted = ("-" if found.removed else "+", found.line)
        for piece in (piece for piece in self.pieces if piece.path == found.place.file):
            for index, line in enumerate(piece.lines):
                if line[:2] == wanted and quotes(found.quote, redact_credentials(line.text)):
                    message = redact(" ".join(found.message.split()))[:MAX_MESSAGE]
                    return Confirmed(found.id, piece, (index, message))
        return None

    def unfounded(self, answer: Violations) -> str | None:
        """What to tell the model, unless every finding is confirmed."""
        wrong = [found for found in answer.findings if not self.confirm(found)]
        lines = [
            "Some findings do not quote a changed line for a listed constraint.",
            *(f"- {found.id} at {found.place}: {found.quote[:80]!r}" for found in wrong),
            "Correct or leave out these, and give the whole answer again.",
        ]
        return "\n".join(lines) if wrong else None


def batches(constraints: Sequence[Constraint], pieces: list[Piece], limit: int) -> Iterator[Batch]:
    """Each of these constraints with each of these pieces, `limit` characters at a time."""
    for start in range(0, len(constraints), MAX_CONSTRAINTS):
        batch, size = Batch(tuple(constraints[start : start + MAX_CONSTRAINTS]), []), 0
        for piece in pieces:
            if batch.pieces and size + piece.size > limit:
                yield batch
                batch, size = batch._replace(pieces=[]), 0
            batch.pieces.append(piece)
            size += piece.size
        yield batch


def _section(name: str, text: str) -> str:
    return f"<{name}>\n{text}\n</{name}>"


def _constraint(constraint: Constraint) -> str:
    fields = [
        ("id", constraint.id),
        ("rule", constraint.rule),
        ("why", constraint.why),
        ("how to judge", constraint.prompt if constraint.prompt != constraint.rule else ""),
        *(("bad example", text) for text in constraint.bad),
        *(("good example", text) for text in constraint.good),
    ]
    return "\n".join(f"{name}: {text.strip()}" for name, text in fields if text)


def _reflection(entry: Reflection) -> str:
    texts = (entry.surprise or entry.task, entry.proposal, entry.constraint)
    return f"- {entry.date}: " + " | ".join(" ".join(t.split())[:300] for t in texts if t)


def _piece(piece: Piece) -> str:
    """Each line of content starts with a mark, so none can pass for a heading or a closing tag."""
    heading = f"=== {json.dumps(piece.path, ensure_ascii=False)} ({piece.about})"
    return "\n".join([heading, *map(str, piece.lines)])
