"""With a key: the agent drafts checks for the rules that are left. Code tests each one."""

import json
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from harness.agent.budget import Budget
from harness.agent.definition import READ_TOOLS, Agent
from harness.agent.session import Session
from harness.errors import HarnessError, Place
from harness.propose.context import named
from harness.propose.written.backtest import backtested
from harness.propose.written.drafts import drafted
from harness.propose.written.model import Draft, Ready, Unread, WrittenRule
from harness.propose.written.places import selected
from harness.records.constraint_files import parse_constraint
from harness.records.constraint_writer import render_constraint
from harness.records.constraints import Constraint, Origin
from harness.records.settings import Settings
from harness.repo.tree import Tree
from harness.text.secrets import redact

MAX_SHOWN = 60
MAX_SHOWN_CHARS = 800


class DraftedRule(BaseModel):
    number: int
    id: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=50)
    rule: str = Field(min_length=1, max_length=300, description="One sentence that stands alone.")
    kind: Literal["ast", "regex", "agent"] = Field(description="agent: it takes judgement.")
    pattern: str = Field(default="", max_length=2000)
    language: str = Field(default="", description="For ast.")
    paths: list[str] = Field(default_factory=list, description="Gitignore-style; none for all.")
    bad: list[str] = Field(default_factory=list, max_length=5)
    good: list[str] = Field(default_factory=list, max_length=5)


class DraftedRules(BaseModel):
    rules: list[DraftedRule] = Field(max_length=5)


RULE_WRITER = Agent("rule-writer", DraftedRules, READ_TOOLS, budget=Budget(steps=25), retries=2)


def with_drafts(
    session: Session,
    tree: Tree,
    constraints: Sequence[Constraint],
    settings: Settings,
    rules: Sequence[WrittenRule],
) -> tuple[list[WrittenRule], str]:
    """The rules, some now with a check or an agent's constraint; and why the agent failed."""
    asked = [rule for rule in rules if rule.is_open][:MAX_SHOWN]
    taken = [*constraints, *(each.constraint for rule in rules for each in rule.ready)]
    passed: dict[Place, Ready] = {}

    def accept(answer: DraftedRules) -> str | None:
        faults = []
        passed.clear()
        for each in answer.rules:
            try:
                if not 0 < each.number <= len(asked):
                    raise Unread(f"the rules are numbered 1 to {len(asked)}")
                rule = asked[each.number - 1]
                others = [*taken, *(ready.constraint for ready in passed.values())]
                passed[rule.place] = _tested(tree, settings, rule, each, others)
            except (Unread, HarnessError) as fault:
                faults.append(f"{each.id}: {fault}")
        return "\n".join(faults) or None

    shown = [
        {"number": number, "at": str(rule.place), "text": rule.text[:MAX_SHOWN_CHARS]}
        for number, rule in enumerate(asked, 1)
    ]
    record = session.run(RULE_WRITER, json.dumps(shown, indent=1), accept=accept).record
    # One draft that never passes does not take the others with it.
    failure = f"the agent drafted no check: {record.reason}" * (
        record.status != "done" and not passed
    )
    return [_with(rule, passed.get(rule.place)) for rule in rules], failure


def _tested(
    tree: Tree,
    settings: Settings,
    rule: WrittenRule,
    answer: DraftedRule,
    taken: Sequence[Constraint],
) -> Ready:
    language = {"language": answer.language} if answer.kind == "ast" else {}
    sentence, check = (
        redact(" ".join(answer.rule.split())),
        {answer.kind: answer.pattern, **language},
    )
    examples = (list(map(redact, side)) for side in (answer.bad, answer.good))
    new = named(drafted(answer.id, sentence, check, answer.paths, *examples), answer.id, taken)
    new = new._replace(written_in=Origin(*rule.place, rule.text))
    if answer.kind == "agent":
        new = new._replace(enforcement="agent", check={}, scope=("pr",))
    elif not (answer.bad and answer.good):
        raise Unread("a check needs a bad and a good example")
    # Read back as a user's file would be, so that it gets the same validation.
    new = parse_constraint(new.place.file, render_constraint(new))
    if not selected(tree, new.paths):
        raise Unread("its paths match no file")
    if answer.kind == "agent":
        return Ready(new)
    new, test = backtested(tree, settings, Draft(new))
    return Ready(new, test._replace(notes=("A model drafted it, and its examples.",)))


def _with(rule: WrittenRule, ready: Ready | None) -> WrittenRule:
    if not ready:
        return rule
    if not ready.backtest:
        return rule._replace(ready=[ready], why="")
    return rule._replace(status="checkable", ready=[ready], why=ready.constraint.rule)
