"""Each agent's runs, and what people did with its work, from the ledger."""

import datetime
from collections.abc import Iterator
from typing import NamedTuple

from harness.improve.selfmodel.wording import one_line
from harness.improve.workspace import LearningWorkspace
from harness.propose.lessons.evidence import named_constraints, work_of
from harness.records.constraint_files import read_constraints
from harness.records.constraints import Constraint
from harness.records.ledger import AgentRun, Ledger, Pull
from harness.records.reflections import load_reflections
from harness.repo.tree import Tree

ENFORCER, GC, DIGESTER = "enforcer", "gc", "digester"
# The agent that drafts each kind of proposal. Code alone makes the other kinds.
DRAFTED_BY = {
    **dict.fromkeys(("agents-entry", "context", "instruction", "constraint"), "curator"),
    "promotion": "check-writer",
}
WINDOW = datetime.timedelta(days=90)
GOOD, BAD = 5, 1  # as ratings of 5


class Outcome(NamedTuple):
    agent: str
    cite: str  # says what it is and where, so it is its key too
    detail: str  # in other people's words
    rating: float | None
    date: datetime.date
    version: int = 0  # of the adaptation that was in force


class Record(NamedTuple):
    runs: list[tuple[datetime.date, AgentRun]]  # oldest first
    outcomes: list[Outcome]


def read_record(workspace: LearningWorkspace, ledger: Ledger) -> Record:
    for fault in ledger.skipped:
        workspace.warn(f"{fault}; skipped")
    timed = [(pull.closed, run) for pull in ledger.pulls for run in pull.runs]
    timed += [(job.at, run) for job in ledger.jobs for run in job.runs]
    timed.sort(key=lambda pair: pair[0])
    outcomes = list(_of_enforcer(workspace, ledger))
    for agent, at, cite, title, rating in _responses(ledger):
        # With no run before it, the work was not an agent's.
        if before := [run for when, run in timed if run.agent == agent and when <= at]:
            outcomes.append(Outcome(agent, cite, title, rating, at.date(), before[-1].adaptation))
    once = {
        (each.agent, each.cite): each._replace(detail=_safe(workspace, each)) for each in outcomes
    }
    ordered = sorted(once.values(), key=lambda each: (each.date, each.cite))
    return Record([(when.date(), run) for when, run in timed], ordered)


def _safe(workspace: LearningWorkspace, outcome: Outcome) -> str:
    detail = one_line(outcome.detail)[:400]
    return "" if workspace.people.sensitive(detail) else detail


def _responses(ledger: Ledger) -> Iterator[tuple[str, datetime.datetime, str, str, int]]:
    ratings = {"merged": GOOD, "declined": BAD}
    for each in ledger.outcomes:
        if each.state in ratings and each.kind in DRAFTED_BY:
            cite = f"proposal {f'#{each.number}' if each.number else each.id} {each.state}"
            yield DRAFTED_BY[each.kind], each.at, cite, each.title, ratings[each.state]
    for response in ledger.responses:
        agent, at, number, title = response.agent, response.at, response.number, response.title
        if response.state in ratings:
            yield agent, at, f"proposal #{number} {response.state}", title, ratings[response.state]
        for way, count, rating in (("up", response.up, GOOD), ("down", response.down, BAD)):
            for n in range(1, min(count, 20) + 1):
                yield agent, at, f"thumbs {way} {n} on #{number}", title, rating


def _of_enforcer(workspace: LearningWorkspace, ledger: Ledger) -> Iterator[Outcome]:
    """One for each constraint and pull request, so one noisy change cannot outvote the rest."""
    judged = agent_constraints(workspace.trusted)
    names = {constraint.id for constraint in judged}
    pulls = {f"#{pull.number}": pull for pull in ledger.pulls if _version(pull) is not None}
    for work, pull in pulls.items():
        waived = {w.id: w.reason for w in pull.waivers if pull.merged}
        fixed = {v.id: v.message for v in pull.violations if v.fixed and v.id not in waived}
        for what, found, rating in (("waived", waived, BAD), ("fixed", fixed, GOOD)):
            for name in sorted(found.keys() & names):
                yield _about(pull, f"{name} finding {what} in {work}", found[name], rating)
    for entry in load_reflections(workspace.trusted).entries if pulls else ():
        source = pulls.get(work_of(entry))
        if source and not workspace.refusal("read", entry.place.file):
            seen = {v.id for v in source.violations} | {w.id for w in source.waivers}
            reviewed = any(run.agent == ENFORCER and run.status == "done" for run in source.runs)
            for constraint in named_constraints(entry.constraint, judged):
                if reviewed and constraint.id not in seen:
                    cite = f"{constraint.id} violation missed in #{source.number}"
                    yield _about(source, cite, entry.surprise or entry.proposal, BAD)


def agent_constraints(tree: Tree) -> list[Constraint]:
    return [each for each in read_constraints(tree)[0] if each.enforcement == "agent"]


def _version(pull: Pull) -> int | None:
    return max((run.adaptation for run in pull.runs if run.agent == ENFORCER), default=None)


def _about(pull: Pull, cite: str, detail: str, rating: int) -> Outcome:
    return Outcome(ENFORCER, cite, detail, rating, pull.closed.date(), _version(pull) or 0)
