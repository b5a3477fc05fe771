"""Act on people's decisions, then let each agent that is due audit its own record."""

import datetime
from collections.abc import Iterator, Sequence

from harness.agent.access import no_key
from harness.agent.outcome import OWN_FAULT
from harness.formats.fields import fold
from harness.improve.selfmodel import auditor
from harness.improve.selfmodel.governance import Update, act_on_review, denied, govern
from harness.improve.selfmodel.outcomes import (
    DIGESTER,
    ENFORCER,
    GC,
    GOOD,
    WINDOW,
    Outcome,
    Record,
)
from harness.improve.selfmodel.wording import one_line
from harness.improve.workspace import LearningWorkspace
from harness.records.digests import Earlier
from harness.records.reviews import PENDING_REVIEW, short_id
from harness.records.self_model import SELF_MODEL, Audit, Learned, SelfModel, load_self_model

# Days between audits. A weekly job may start late, and the next one on time.
EVERY = {DIGESTER: 0, ENFORCER: 6, GC: 6}
MAX_OUTCOMES = 60


def learn(workspace: LearningWorkspace, record: Record, digests: Sequence[Earlier]) -> Learned:
    """Raises Unreadable for a damaged self-model, before anything is written."""
    workspace.require("read", SELF_MODEL)
    model = load_self_model(workspace.tree)
    decisions = list(act_on_review(workspace, model))
    _save(workspace, model)
    audits = []
    every = [*record.outcomes, *_of_digester(digests), *_of_runs(record)]
    for agent in EVERY:
        mine = {o.cite: o for o in every if o.agent == agent and o.date >= workspace.today - WINDOW}
        recent = sorted(mine.values(), key=lambda outcome: outcome.date)
        if new := _due(workspace, model, agent, recent):
            audits.append(_audit(workspace, model, agent, new, recent))
            _save(workspace, model)
    pending = sum(entry.status == "pending" for entry in workspace.review())
    return Learned(model.version, decisions, audits, pending)


def _save(workspace: LearningWorkspace, model: SelfModel) -> None:
    if text := model.next_version():
        workspace.write(SELF_MODEL, text)


def _of_digester(digests: Sequence[Earlier]) -> Iterator[Outcome]:
    for digest in (each for each in digests if each.model and (each.items or each.dropped)):
        items = " | ".join(item.text for item in digest.items)[:3000]
        detail = f"{digest.dropped} of its items failed the checks. It kept: {items}"
        yield Outcome(DIGESTER, digest.path, detail, None, digest.date)


def _of_runs(record: Record) -> Iterator[Outcome]:
    for date, run in record.runs:
        if run.status in OWN_FAULT:
            yield Outcome(run.agent, f"run ended {run.status} on {date}", "", None, date)


def _due(
    workspace: LearningWorkspace, model: SelfModel, agent: str, recent: list[Outcome]
) -> list[Outcome]:
    """Its outcomes that no audit has read, once enough days have passed."""
    audits = [
        model.audits.get(agent),
        *workspace.from_closed(lambda t: [load_self_model(t).audits.get(agent)]),
    ]
    since = (workspace.today - datetime.timedelta(EVERY[agent])).isoformat()
    if any(audit and audit["date"] > since for audit in audits):
        return []
    read = {name for audit in audits if audit for name in audit["read"]}
    return [outcome for outcome in recent if short_id(outcome.cite) not in read]


def _audit(
    workspace: LearningWorkspace,
    model: SelfModel,
    agent: str,
    new: list[Outcome],
    recent: list[Outcome],
) -> Audit:
    if missing := no_key():
        return Audit(agent, skipped=missing)
    workspace.require("write", SELF_MODEL, PENDING_REVIEW)
    # One outcome a week is an anecdote each time, so the older ones are shown too.
    older = [each for each in recent if each not in new]
    shown = [*older, *new][-MAX_OUTCOMES:]
    task = auditor.task(agent, shown, new, model.beliefs(agent), denied(workspace, model, agent))
    outcome = workspace.session.run(auditor.SELF_AUDITOR, task)
    if not (answer := outcome.answer):
        return Audit(agent, skipped=outcome.record.reason)
    observation, interpretation = (
        "(left out: it may be sensitive)" if workspace.people.sensitive(text) else one_line(text)
        for text in (answer.observation, answer.interpretation)
    )
    changes = []
    for proposed in answer.updates:
        text, replaces = one_line(proposed.text), fold(proposed.replaces)
        evidence = _evidence(proposed.evidence, shown, new)
        update = Update(agent, proposed.part, text, evidence, replaces)
        changes.append(govern(workspace, model, update, observation))
    unread = {o.cite for o in new[:-MAX_OUTCOMES]}
    model.audits[agent] = {
        **{"date": workspace.today.isoformat(), "observation": observation},
        "interpretation": interpretation,
        "read": sorted({short_id(o.cite) for o in recent if o.cite not in unread}),
    }
    rated = [o.rating == GOOD for o in recent if o.rating]
    if len(rated) >= workspace.settings.thresholds.min_samples:
        value = round(sum(rated) / len(rated), 2)
        model.confidence[agent] = {"value": value, "outcomes": len(rated)}
    else:
        model.confidence.pop(agent, None)
    return Audit(agent, observation, interpretation, tuple(changes))


def _evidence(numbers: list[int], shown: list[Outcome], new: list[Outcome]) -> list[str]:
    """None at all when a number is made up, or when every one was audited before."""
    if not all(1 <= number <= len(shown) for number in numbers):
        return []
    cited = [shown[number - 1] for number in sorted(set(numbers))]
    return [each.cite for each in cited] if any(each in new for each in cited) else []
