"""The auditor's definition, its question, and the check of its citations."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

from pydantic import BaseModel, Field

from harness.agent.budget import Budget
from harness.agent.citations import Citation, misquoted
from harness.agent.definition import READ_TOOLS, Agent
from harness.agent.outcome import Outcome
from harness.agent.session import Session
from harness.audit.model import Verdict
from harness.repo.tree import Tree

SIDE_BY_SIDE = 4


class AuditorOpinion(BaseModel):
    opinion: Literal["checks", "does-not-check", "cannot-tell"]
    reason: str = Field(min_length=1)
    citations: list[Citation] = Field(max_length=10)


AUDITOR = Agent("auditor", AuditorOpinion, READ_TOOLS, budget=Budget(steps=25), retries=1)


def ask_about(
    tree: Tree, trusted: Tree, verdicts: Sequence[Verdict]
) -> tuple[list[Outcome[AuditorOpinion]], Session]:
    with Session(trusted) as session, ThreadPoolExecutor(SIDE_BY_SIDE) as pool:

        def unfounded(answer: AuditorOpinion) -> str | None:
            if not answer.citations and answer.opinion != "cannot-tell":
                return "The opinion cites no line."
            return misquoted(answer.citations, tree, session.gate(AUDITOR))

        def ask(verdict: Verdict) -> Outcome[AuditorOpinion]:
            return session.run(AUDITOR, _question(verdict), accept=unfounded, root=tree.root)

        return list(pool.map(ask, verdicts)), session


def _question(verdict: Verdict) -> str:
    constraint = verdict.constraint
    fields = {
        "id": constraint.id,
        "declared at": str(constraint.place),
        "rule": constraint.rule,
        "tool": constraint.tool or str(dict(constraint.check) or "harness check"),
        "the tool's rules": ", ".join(constraint.rules),
        "paths": ", ".join(constraint.paths),
        "why the audit cannot tell": verdict.why,
    }
    lines = [f"{name}: {text}" for name, text in fields.items() if text]
    lines += [f"followed to {item.place}: {item.text}" for item in verdict.evidence]
    return "\n".join(["<constraint>", *lines, "</constraint>", "Does its tool enforce this rule?"])
