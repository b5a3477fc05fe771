"""Code decides what enters the self-model by itself, what waits for a person, and what cannot."""

from collections.abc import Iterator
from typing import NamedTuple

from harness.formats.fields import fold
from harness.improve.selfmodel.outcomes import ENFORCER, GC
from harness.improve.selfmodel.wording import likeness, loosens, one_line, out_of_bounds, same_idea
from harness.improve.workspace import LearningWorkspace
from harness.records.reviews import Entry, short_id
from harness.records.self_model import PARTS, Belief, Change, SelfModel, load_self_model

MAX_TEXT = 300
MAX_PENDING = 10  # for one agent
ADAPTATION = "prompt"  # the Part of a review entry that is `tune`'s
JUDGES = (ENFORCER, GC)
RELATED = 0.25  # of two texts' words


class Update(NamedTuple):
    agent: str
    part: str
    text: str
    evidence: list[str]
    replaces: str = ""

    @property
    def belief(self) -> Belief:
        about = (self.agent, self.part, self.text)
        return Belief(short_id(*about), *about, tuple(self.evidence))


def risk(workspace: LearningWorkspace, model: SelfModel, update: Update) -> str | None:
    """Why a person must approve it; None when it is low-risk."""
    if update.part == "identity":
        return "it changes the agent's identity"
    if update.part == "user_patterns" or workspace.people.mentioned(update.text):
        return "it may be a belief about people"
    if update.replaces:
        return "it replaces a belief"
    if update.part == "policies" and update.agent in JUDGES:
        return "it is core policy: how the agent judges your code"
    if loosens(update.text):
        return "it is core policy: it may let more through"
    if any(
        likeness(update.text, text) >= RELATED for text in denied(workspace, model, update.agent)
    ):
        return "it is close to something that was denied"
    return None


def denied(workspace: LearningWorkspace, model: SelfModel, agent: str) -> list[str]:
    """The texts that a person refused, by their status or by closing the pull request."""
    texts = [
        decision["text"]
        for decision in model.decisions.values()
        if decision["status"] == "denied" and decision["agent"] == agent
    ]
    current = {belief.id for belief in model.beliefs(agent)} | {e.id for e in workspace.review()}
    closed = workspace.from_closed(lambda tree: load_self_model(tree).beliefs(agent))
    texts += [belief.text for belief in closed if belief.id not in current]
    entries = [
        e for e in workspace.closed_review() if e.id not in current and e.get("agent") == agent
    ]
    return list(dict.fromkeys(texts + [entry.get("text") for entry in entries]))


def govern(
    workspace: LearningWorkspace, model: SelfModel, update: Update, observation: str
) -> Change:
    """Apply it to `model`, ask for a review, or drop it."""
    about = (update.agent, update.part)
    if workspace.people.sensitive(update.text):
        return Change(*about, "", "dropped", "it is a sensitive remark about a person")
    if fault := _fault(workspace, model, update):
        return Change(*about, "" if out_of_bounds(update.text) else update.text, "dropped", fault)
    if not (why := risk(workspace, model, update)):
        model.add(update.belief, workspace.today.isoformat())
        return Change(*about, update.text, "applied", "it is low-risk", tuple(update.evidence))
    old = next((b for b in model.beliefs(update.agent) if b.id == update.replaces), None)
    fields = {
        **{"agent": update.agent, "part": update.part, "text": update.text},
        "replaces": f"{old.id}: {old.text}" if old else "",
        "why": f"{why.capitalize()}. {observation}",
        "evidence": "; ".join(update.evidence),
    }
    workspace.ask_for_review({update.belief.id: fields})
    return Change(*about, update.text, "pending", why, tuple(update.evidence))


def _fault(workspace: LearningWorkspace, model: SelfModel, update: Update) -> str | None:
    beliefs = model.beliefs(update.agent)
    entries = [entry for entry in workspace.review() if entry.get("agent") == update.agent]
    pending = [entry.get("text") for entry in entries if entry.status == "pending"]
    if not update.evidence:
        return "it cites no new outcome"
    if update.replaces and not any(b.id == update.replaces and b.agent for b in beliefs):
        return "it replaces none of this agent's own beliefs"
    for why, texts in (
        ("it was denied before", denied(workspace, model, update.agent)),
        ("it is known already", [b.text for b in beliefs if b.id != update.replaces]),
        ("it waits for review already", pending),
    ):
        if any(same_idea(update.text, text) for text in texts):
            return why
    if len(pending) >= MAX_PENDING and risk(workspace, model, update):
        return f"{MAX_PENDING} items wait for review already"
    return out_of_bounds(update.text)


def act_on_review(workspace: LearningWorkspace, model: SelfModel) -> Iterator[Change]:
    """Each decision once. The self-model remembers it, so its entry may then be deleted."""
    for entry in workspace.review():
        part = fold(entry.get("part")).replace("-", "_")
        before = model.decisions.get(entry.id, {}).get("status", "pending")
        if entry.status in ("pending", before):
            continue
        agent, text = fold(entry.get("agent")), one_line(entry.get("text"))
        if entry.status == "denied":
            model.remove(entry.id)
        elif part == ADAPTATION:
            continue
        elif fault := _entry_fault(workspace, entry, part, text):
            workspace.warn(f"{entry.place}: {entry.id} is approved, and not applied: {fault}")
            continue
        else:
            model.remove(entry.get("replaces").partition(":")[0])
            evidence = tuple(entry.get("evidence").split("; "))
            model.add(Belief(entry.id, agent, part, text, evidence), workspace.today.isoformat())
        text = "" if workspace.people.sensitive(text) else text
        model.decisions[entry.id] = {"status": entry.status, "agent": agent, "text": text}
        yield Change(agent, part, text, entry.status)


def _entry_fault(workspace: LearningWorkspace, entry: Entry, part: str, text: str) -> str | None:
    if part not in PARTS:
        return f"its Part must be one of {', '.join(PARTS)}"
    if missing := [name for name in ("agent", "text", "evidence") if not entry.get(name)]:
        return f"it has no {missing[0].title()}"
    if len(text) > MAX_TEXT:
        return f"its Text is over {MAX_TEXT} characters"
    return "it is a sensitive remark about a person" if workspace.people.sensitive(text) else None
