"""The drafting agent, and the checks on what it drafts."""

import re
from collections.abc import Sequence

from pydantic import BaseModel, Field

from harness.agent.budget import Budget
from harness.agent.citations import Citation
from harness.agent.definition import READ_TOOLS, Agent
from harness.agent.session import Session
from harness.formats.globs import path_selector
from harness.records.constraint_files import read_constraints
from harness.repo.tree import Tree
from harness.setup.drafts import Candidate, Draft
from harness.text.escape import code, markdown, printable
from harness.text.secrets import redact


class StatedRule(BaseModel):
    id: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)
    rule: str = Field(min_length=1, max_length=400, description="One sentence.")
    paths: list[str] = Field(default_factory=list, description="Gitignore-style; none for all.")
    source: Citation


class DraftReply(BaseModel):
    context: list[str] = Field(min_length=1, max_length=15)
    constraints: list[StatedRule] = Field(max_length=8)


DRAFTER = Agent("drafter", DraftReply, READ_TOOLS, budget=Budget(steps=25, tokens=600_000))


def draft_from(tree: Tree, documents: Sequence[str]) -> Draft:
    declared = {constraint.id: constraint.rule for constraint in read_constraints(tree)[0]}
    lines = ["Draft from these documents:", *(f"- {printable(path)}" for path in documents)]
    if declared:
        lines += ["These rules are declared already:", *(f"- {r}" for r in declared.values())]
    with Session(tree) as session:
        outcome, gate = session.run(DRAFTER, "\n".join(lines)), session.gate(DRAFTER)
    if outcome.answer is None:
        return Draft(not_evaluated=outcome.record.reason, run=outcome.record)
    candidates = {
        stated.id: Candidate(
            stated.id, _line(stated.rule), tuple(stated.paths), stated.source.place
        )
        for stated in outcome.answer.constraints
        if stated.id not in declared
        and stated.source.stands_in(tree, gate)
        and (not stated.paths or any(map(path_selector(stated.paths), tree.files)))
    }
    context = "".join(f"- {_inline(_line(s))}\n" for s in outcome.answer.context if s.strip())
    return Draft(context, tuple(candidates.values()), run=outcome.record)


def _line(text: str) -> str:
    return printable(redact(" ".join(text.split())))[:500]


def _inline(sentence: str) -> str:
    """Code spans stay; other markup becomes text, so it cannot start a section or a marker."""
    parts = re.split(r"`([^`<]+)`", sentence)
    # The padding keeps markdown() from trimming a part, or taking it for a line's start.
    shown = [code(part) if n % 2 else markdown(f"x{part}x")[1:-1] for n, part in enumerate(parts)]
    return re.sub(r"^(\d*)([#+=.)-])", r"\1\\\2", "".join(shown))
