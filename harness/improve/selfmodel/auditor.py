"""The model's part of a self-audit: observation, interpretation, lessons and policies."""

import json
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from harness.agent.budget import Budget
from harness.agent.definition import Agent
from harness.improve.selfmodel.governance import MAX_TEXT
from harness.improve.selfmodel.outcomes import Outcome
from harness.records.self_model import Belief


class Proposed(BaseModel):
    part: Literal["lessons", "policies", "failure_modes", "strengths", "user_patterns", "identity"]
    text: str = Field(min_length=1, max_length=MAX_TEXT)
    evidence: list[int] = Field(description="The numbers of the outcomes that show it.")
    replaces: str = Field("", description="The id of a belief that this one corrects.")


class SelfAuditReply(BaseModel):
    observation: str = Field(min_length=1, max_length=600)
    interpretation: str = Field(min_length=1, max_length=600)
    updates: list[Proposed] = Field(max_length=5)


SELF_AUDITOR = Agent("self-auditor", SelfAuditReply, budget=Budget(steps=3), retries=1)


def task(
    agent: str,
    outcomes: Sequence[Outcome],
    new: Sequence[Outcome],
    beliefs: Sequence[Belief],
    denied: Sequence[str],
) -> str:
    rows: list[object] = [
        *({"belief": b.id, "part": b.part, "text": b.text} for b in beliefs[:60]),
        *({"denied": text} for text in denied[-60:]),
        *(
            {"outcome": n, "new": o in new, "what": o.cite, "detail": o.detail}
            for n, o in enumerate(outcomes, 1)
        ),
    ]
    lines = (json.dumps(row, ensure_ascii=False) for row in rows)
    return "\n".join([f"Audit the record of the agent '{agent}'.", *lines])
