"""Ask the model for one change, and hold it to the bounds."""

import json
from collections.abc import Sequence

from pydantic import BaseModel, ConfigDict, Field

from harness.agent.budget import Budget
from harness.agent.definition import Agent
from harness.agent.outcome import Outcome
from harness.improve.selfmodel.wording import one_line, out_of_bounds
from harness.improve.workspace import LearningWorkspace
from harness.records.metrics import Scores

MAX_CHANGE = 500


class Hypothesis(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    source_signal: str = Field(description="The one figure below target that it should improve.")
    type: str = Field(description="What it changes. Only 'prompt' is allowed.")
    change: str = Field(
        max_length=MAX_CHANGE, description="The instruction, as the agent reads it."
    )
    confidence: float = Field(ge=0, le=1)
    evidence_count: int = Field(ge=1)
    rollback_safe: bool


TUNER = Agent("tuner", Hypothesis, budget=Budget(steps=2), retries=1)


def ask(
    workspace: LearningWorkspace, agent: str, prompt: str, scores: Scores, refused: Sequence[str]
) -> Outcome[Hypothesis]:
    facts = {
        "agent": agent,
        "its prompt": prompt,
        "figures": [score._asdict() for score in scores.each],
        "evidence": [
            one_line(text) for text in scores.evidence if not workspace.people.sensitive(text)
        ],
        "refused or rolled back": list(refused),
    }
    task = f"Give one hypothesis for this agent.\n{json.dumps(facts, ensure_ascii=False, indent=1)}"
    return workspace.session.run(
        TUNER, task, accept=lambda answer: _fault(workspace, answer, scores)
    )


def _fault(workspace: LearningWorkspace, hypothesis: Hypothesis, scores: Scores) -> str | None:
    if hypothesis.type.strip().lower() != "prompt":
        return "Its type is out of bounds: only prompt text may change."
    if hypothesis.source_signal not in scores.weak:
        return f"Its source_signal must be one of: {', '.join(scores.weak)}."
    if why := out_of_bounds(one_line(hypothesis.change)):
        return f"Its change is out of bounds: {why}."
    if workspace.people.sensitive(hypothesis.change):
        return "Its change is out of bounds: it is a sensitive remark about a person."
    counts = [score.samples for score in scores.each if score.metric == hypothesis.source_signal]
    if counts[0] is not None and hypothesis.evidence_count > counts[0] + len(scores.evidence):
        return "Its evidence_count is more than all the evidence that there is."
    return None
