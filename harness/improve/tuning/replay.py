"""Try a change on recorded cases: for the enforcer, its constraints' bad and good examples."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from harness.agent.outcome import Stop
from harness.agent.session import Session
from harness.check.enforcer.batch import ENFORCER, Batch
from harness.check.enforcer.pieces import Line, Piece
from harness.improve.selfmodel.outcomes import agent_constraints
from harness.improve.workspace import LearningWorkspace
from harness.records.adaptations import Adaptation, Decision
from harness.records.constraints import Constraint
from harness.repo.overlay import Overlay
from harness.text.escape import counted

MAX_CASES = 20


class Case(NamedTuple):
    constraint: Constraint
    text: str
    bad: bool
    number: int

    def __str__(self) -> str:
        return f"{'bad' if self.bad else 'good'} example {self.number} of {self.constraint.id}"


def replay(workspace: LearningWorkspace, candidate: Adaptation) -> Decision:
    """A case counts against the change only when the version in force gets it right."""
    cases = list(_cases(workspace)) if candidate.agent == ENFORCER.name else []
    if not cases:
        return Decision("adapted", "no recorded cases")
    # Each constraint's first examples come before any one's second.
    cases = sorted(cases, key=lambda case: case.number)[:MAX_CASES]
    changed = Overlay(workspace.trusted, {candidate.path: candidate.render().encode()})
    try:
        with (
            Session(changed, workspace.settings) as after,
            Session(workspace.trusted, workspace.settings) as now,
        ):
            wrong = [case for case in cases if not _passes(after, case)]
            broken = next((case for case in wrong if _passes(now, case)), None)
    except Stop as why:
        return Decision("skipped", f"the replay did not finish: {why}")
    if broken:
        return Decision("refused", f"in the replay it gets {broken} wrong, which is right today")
    right = f"{len(cases) - len(wrong)} of {counted(len(cases), 'recorded case')} right"
    return Decision("adapted", f"{right}, and none made worse")


def _cases(workspace: LearningWorkspace) -> Iterator[Case]:
    for constraint in agent_constraints(workspace.trusted):
        if not workspace.refusal("read", constraint.place.file):
            # The examples are the answers, so the agent must not see them.
            blind = constraint._replace(bad=(), good=())
            for bad, texts in ((True, constraint.bad), (False, constraint.good)):
                yield from (Case(blind, text, bad, n) for n, text in enumerate(texts, 1))


def _passes(session: Session, case: Case) -> bool:
    lines = tuple(Line("+", n, text, n) for n, text in enumerate(case.text.splitlines(), 1))
    batch = Batch((case.constraint,), [Piece("example", "new", lines)])
    outcome = session.run(replace(ENFORCER, tools=()), batch.task([]))
    if outcome.answer is None:
        raise Stop(outcome.record.status, outcome.record.reason)
    return any(map(batch.confirm, outcome.answer.findings)) == case.bad
