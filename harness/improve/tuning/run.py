"""For one agent: do nothing, roll back, adapt, refuse, or ask a person. Code decides which."""

from collections.abc import Sequence
from typing import NamedTuple

from harness.agent.access import no_key
from harness.agent.outcome import OWN_FAULT
from harness.agent.prompt import constitution
from harness.errors import Unreadable
from harness.formats.fields import fold
from harness.improve.selfmodel.governance import ADAPTATION, JUDGES, denied
from harness.improve.selfmodel.outcomes import WINDOW, Record
from harness.improve.selfmodel.wording import loosens, one_line, out_of_bounds, same_idea
from harness.improve.tuning.history import History
from harness.improve.tuning.hypothesis import MAX_CHANGE, Hypothesis, ask
from harness.improve.tuning.scoring import score_metrics, score_record, worse
from harness.improve.workspace import LearningWorkspace
from harness.records.adaptations import MAX_TEXT, Adaptation, Decision, Tuned, versions
from harness.records.metrics import AGENT_NAME, LATENCY, Metrics, Scores
from harness.records.reviews import PENDING_REVIEW, Entry, short_id
from harness.records.self_model import SELF_MODEL, SelfModel, load_self_model

MIN_CONFIDENCE = 0.70
GOVERNORS = ("tuner", "self-auditor")  # they shape the others, so they are always restricted
FALLBACKS = {
    "task_completion": "Before you finish, check that your answer is whole and well formed.",
    "error_recovery": "When a step fails, read the error and correct its cause before you retry.",
    LATENCY: "Go straight to what the task needs, and keep your answer short.",
    "satisfaction": "Check each claim against the evidence, and say plainly when you are unsure.",
}


class Offered(NamedTuple):
    """What became of an agent's earlier pull requests."""

    closed: Sequence[Adaptation] = ()
    busy: str = ""  # why there may be no new one now


def agents_of(workspace: LearningWorkspace, record: Record) -> list[str]:
    names = {run.agent for _, run in record.runs} | versions(workspace.tree).keys()
    names |= {fold(e.get("agent")) for e in workspace.review() if fold(e.get("part")) == ADAPTATION}
    return sorted(filter(AGENT_NAME.fullmatch, names))


def tune(
    workspace: LearningWorkspace, agent: str, source: Record | Metrics, offered: Offered
) -> Tuned:
    closed, busy = offered
    history, thresholds = History(workspace, agent), workspace.settings.thresholds
    version = history.current.version
    if isinstance(source, Metrics):
        scores = score_metrics(source, thresholds)
        if source.version not in (None, version):
            busy = f"these figures are of version {source.version}, and {version} is in force"
    else:
        scores = score_record(source, agent, version, thresholds, workspace.today - WINDOW)
    decision = Decision("waiting", busy) if busy else _Tuning(history, scores, closed).decide()
    if decision.adaptation:
        workspace.write(decision.adaptation.path, decision.adaptation.render())
    return Tuned(agent, version, scores, decision)


def roll_back(workspace: LearningWorkspace, agent: str, number: int, record: Record) -> Tuned:
    history = History(workspace, agent)
    version = history.current.version
    scores = score_record(
        record, agent, version, workspace.settings.thresholds, workspace.today - WINDOW
    )
    reason = f"A person restored version {number}."
    restored = history.restoring(number, reason=reason, figures=scores.figures)
    if restored.text == history.current.text:
        decision = Decision(reason=f"the text of version {number} is in force already")
    else:
        workspace.write(restored.path, restored.render())
        decision = Decision("rolled-back", reason, adaptation=restored)
    return Tuned(agent, version, scores, decision)


class _Tuning:
    def __init__(self, history: History, scores: Scores, closed: Sequence[Adaptation]) -> None:
        self._workspace, self._history, self._scores = history.workspace, history, scores
        self._agent, self._closed = history.agent, closed
        self._basis = short_id(scores.figures, scores.evidence, [s.samples for s in scores.each])
        self._entries = [
            entry
            for entry in self._workspace.review()
            if (fold(entry.get("agent")), fold(entry.get("part"))) == (self._agent, ADAPTATION)
        ]
        self._refused = [
            *(each.change for each in closed if each.change),
            *history.undone,
            *(entry.get("text") for entry in self._entries if entry.status == "denied"),
            *denied(self._workspace, self._self_model(), self._agent),
        ]

    def _self_model(self) -> SelfModel:
        try:
            if not self._workspace.refusal("read", SELF_MODEL):
                return load_self_model(self._workspace.tree)
        except Unreadable as fault:
            self._workspace.warn(f"{fault}; the denials in it are not heeded")
        return SelfModel()

    def decide(self) -> Decision:
        used = {each.basis for each in (*self._history.all, *self._closed)}
        for entry in self._entries:
            if entry.status == "approved" and entry.id not in used:
                return self._approved(entry)
        if not self._scores.weak:
            return Decision()
        if any(each.basis == self._basis for each in self._history.all):
            return Decision("waiting", "these figures have led to a version already")
        named = map(fold, self._workspace.settings.restricted_agents)
        restricted = self._agent in (*GOVERNORS, *named)
        if falls := self._falls():
            return self._undo(falls, restricted)
        if restricted:
            return self._fallback("the agent is restricted")
        if any(entry.status == "pending" for entry in self._entries):
            return Decision("waiting", f"an earlier change waits in `{PENDING_REVIEW}`")
        return Decision("skipped", missing) if (missing := no_key()) else self._hypothesise()

    def _falls(self) -> list[str]:
        """A rollback is not itself rolled back, nor offered again once it is closed."""
        current = self._history.current
        kept = any(c.version > current.version and c.restores is not None for c in self._closed)
        return [] if kept or current.restores is not None else worse(current.figures, self._scores)

    def _undo(self, falls: list[str], restricted: bool) -> Decision:
        before, current = self._history.all[-2:]
        reason = f"Version {current.version} did worse: {'; '.join(falls)}."
        if restricted:
            undo = f"`harness tune --agent {self._agent} --rollback {before.version}`"
            return Decision("manual-review", f"{reason} The agent is restricted: run {undo}.")
        about = {"reason": reason, "basis": self._basis, "figures": self._scores.figures}
        restored = self._history.restoring(before.version, **about)
        return Decision("rolled-back", reason, adaptation=restored)

    def _was_refused(self, change: str) -> bool:
        return any(same_idea(change, text) for text in self._refused)

    def _hypothesise(self) -> Decision:
        self._workspace.require("write", self._history.adding("").path)
        base = constitution(self._workspace.trusted, self._agent)
        prompt = f"{base}\n\n{self._history.current.text}".strip()
        outcome = ask(self._workspace, self._agent, prompt, self._scores, self._refused)
        if outcome.answer:
            return self._gate(outcome.answer)
        if outcome.record.status in OWN_FAULT:
            # The record's reason may quote the model.
            return self._fallback("the model's answers were invalid or out of bounds")
        return Decision("skipped", outcome.record.reason)

    def _gate(self, hypothesis: Hypothesis) -> Decision:
        change, confidence = one_line(hypothesis.change), hypothesis.confidence
        refusals = {
            "it is not rollback-safe": not hypothesis.rollback_safe,
            f"its confidence is under {MIN_CONFIDENCE:.2f}": confidence < MIN_CONFIDENCE,
            "it was denied or rolled back before": self._was_refused(change),
            "it is in force already": any(
                same_idea(change, line) for line in self._history.current.text.split("\n")
            ),
        }
        if why := next((why for why, holds in refusals.items() if holds), None):
            return Decision("refused", why, change, confidence)
        cautions = {
            "it may let more violations through": self._agent in JUDGES and loosens(change),
            "it names a person": self._workspace.people.names_someone(change),
        }
        if why := next((why for why, holds in cautions.items() if holds), None):
            return self._review(why, change)._replace(confidence=confidence)
        signal = hypothesis.source_signal
        candidate = self._history.adding(
            change,
            reason=self._shortfall(signal),
            signal=signal,
            confidence=confidence,
            evidence_count=hypothesis.evidence_count,
            basis=self._basis,
        )
        return self._try(candidate)

    def _approved(self, entry: Entry) -> Decision:
        change = one_line(entry.get("text"))
        too_long = len(change) > MAX_CHANGE and f"it is over {MAX_CHANGE} characters"
        if fault := too_long or out_of_bounds(change):
            return Decision("refused", f"{entry.place} is approved, but {fault}")
        reason = f"A person approved review entry {entry.id}."
        decision = self._try(self._history.adding(change, reason=reason, basis=entry.id))
        if decision.adaptation:
            return decision
        advice = ". Edit its Text, or deny it" if decision.action == "refused" else ""
        return decision._replace(reason=f"{entry.place} is approved, but {decision.reason}{advice}")

    def _try(self, candidate: Adaptation) -> Decision:
        from harness.improve.tuning.replay import replay

        about = (candidate.change, candidate.confidence)
        if len(candidate.text) > MAX_TEXT:
            why = f"the adjustments would pass {MAX_TEXT:,} characters; roll some back"
            return Decision("refused", why, *about)
        result = replay(self._workspace, candidate)
        if result.action != "adapted":
            return Decision(result.action, result.reason, *about)
        final = candidate._replace(replay=result.reason, figures=self._scores.figures)
        return Decision("adapted", candidate.reason, *about, adaptation=final)

    def _fallback(self, why: str) -> Decision:
        """A cautious text that code chose, so it has no confidence."""
        texts = [FALLBACKS[metric] for metric in self._scores.weak]
        fresh = [
            t for t in texts if not self._was_refused(t) and t not in self._history.current.text
        ]
        if not fresh:
            return Decision("manual-review", f"{why}, and no fallback is left to offer")
        return self._review(f"{why}, so this is a fallback", fresh[0])._replace(fallback=True)

    def _review(self, why: str, change: str) -> Decision:
        fields = {"agent": self._agent, "part": ADAPTATION, "text": change}
        fields["why"] = f"{why.capitalize()}."
        fields["evidence"] = " ".join(map(self._shortfall, self._scores.weak))
        self._workspace.ask_for_review({short_id(self._agent, ADAPTATION, change): fields})
        return Decision("manual-review", why, change)

    def _shortfall(self, metric: str) -> str:
        target = next(score.target for score in self._scores.each if score.metric == metric)
        return f"{metric} was {self._scores.figures[metric]:g}, against a target of {target:g}."
