"""With a key, draft the Context section and candidate constraints from the documents."""

import re
from typing import NamedTuple

from pydantic import BaseModel, Field

from harness.agent.access import no_key
from harness.agent.budget import Budget
from harness.agent.citations import Citation
from harness.agent.definition import READ_TOOLS, Agent
from harness.agent.session import Session
from harness.errors import InvalidInput, Place, Unreadable
from harness.formats.globs import path_selector
from harness.records.constraint_files import read_constraints
from harness.repo.tree import Tree
from harness.text.escape import code, markdown, printable
from harness.text.secrets import redact

MAX_DOCUMENTS = 40
_DOCUMENT = re.compile(
    r"(.*/)?(readme|contributing|agents|claude|architecture|develop\w*|hacking|style[\w-]*"
    r"|conventions|copilot-instructions)(\.(mdx?|rst|txt|adoc))?",
    re.I,
)


class Candidate(NamedTuple):
    """A rule that the documents state. A person decides whether it becomes a constraint."""

    id: str
    rule: str
    paths: tuple[str, ...]
    source: Place


class Draft(NamedTuple):
    context: str = ""  # a Markdown list, safe to put under the Context heading
    candidates: tuple[Candidate, ...] = ()
    not_evaluated: str = ""  # why there is no draft


class StatedRule(BaseModel):
    id: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)
    rule: str = Field(min_length=1, max_length=400, description="One sentence.")
    paths: list[str] = Field(default_factory=list, description="Gitignore-style; none for all.")
    source: Citation


class DraftReply(BaseModel):
    context: list[str] = Field(min_length=1, max_length=15)
    constraints: list[StatedRule] = Field(max_length=8)


DRAFTER = Agent("drafter", DraftReply, READ_TOOLS, budget=Budget(steps=25, tokens=600_000))


def draft_context(tree: Tree) -> Draft:
    """Writes nothing. With no key, or when the model fails, `not_evaluated` says why."""
    if reason := no_key():
        return Draft(not_evaluated=reason)
    documents = sorted(filter(_DOCUMENT.fullmatch, tree.files), key=lambda path: path.count("/"))
    if not documents:
        return Draft(not_evaluated="the repository has no README or other guide to draft from")
    try:
        return _draft_from(tree, documents[:MAX_DOCUMENTS])
    except (InvalidInput, Unreadable) as error:
        return Draft(not_evaluated=" ".join(str(error).splitlines()))


def _draft_from(tree: Tree, documents: list[str]) -> Draft:
    declared = {constraint.id: constraint.rule for constraint in read_constraints(tree)[0]}
    lines = ["Draft from these documents:", *(f"- {printable(path)}" for path in documents)]
    if declared:
        lines += ["These rules are declared already:", *(f"- {r}" for r in declared.values())]
    with Session(tree) as session:
        outcome, gate = session.run(DRAFTER, "\n".join(lines)), session.gate(DRAFTER)
    if outcome.answer is None:
        return Draft(not_evaluated=outcome.record.reason)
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
    return Draft(context, tuple(candidates.values()))


def _line(text: str) -> str:
    return printable(redact(" ".join(text.split())))[:500]


def _inline(sentence: str) -> str:
    """Code spans stay; other markup becomes text, so it cannot start a section or a marker."""
    parts = re.split(r"`([^`<]+)`", sentence)
    # The padding keeps markdown() from trimming a part, or taking it for a line's start.
    shown = [code(part) if n % 2 else markdown(f"x{part}x")[1:-1] for n, part in enumerate(parts)]
    return re.sub(r"^(\d*)([#+=.)-])", r"\1\\\2", "".join(shown))
