"""Turn patterns and drift into proposals. One body of evidence gives one; promotion is first."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from harness.agent.access import no_key
from harness.agent.outcome import RunRecord
from harness.audit.run import audit
from harness.check.model import NotEvaluated
from harness.errors import HarnessError
from harness.gc.gaps import gaps
from harness.gc.model import Gap
from harness.propose.context import ProposalContext, open_context
from harness.propose.gate import gated
from harness.propose.lessons.closest import closest, unparsed
from harness.propose.lessons.entries import entry_proposal, require_unwritten
from harness.propose.lessons.evidence import RECURS, Breach, source_of, works
from harness.propose.lessons.instructions import instructs
from harness.propose.lessons.lesson import Lesson
from harness.propose.lessons.patterns import History, Tally, find_patterns, tally
from harness.propose.lessons.sweeps import Sweep, find_sweeps
from harness.propose.memory import Memory, overlap
from harness.propose.proposal import (
    AlreadyEnforced,
    Held,
    NotProposed,
    Proposal,
    Source,
    proposal_id,
)
from harness.propose.repairs import drift
from harness.propose.rules import friction
from harness.propose.rules.comebacks import comeback_proposal, comebacks
from harness.propose.rules.gc_rules import ask_for_a_sweep, gap_proposal, sweep_proposal
from harness.propose.rules.learned import Learned, learned_rules
from harness.propose.rules.promotion import constraint_about, new_constraint, promotion
from harness.propose.rules.widening import missed_by, widening
from harness.propose.written.proposals import in_turn, is_on_offer, name_of, written_proposal
from harness.propose.written.run import written_rules
from harness.records.gc_rules import load_gc_rules
from harness.records.ledger import Ledger
from harness.records.reflection_writer import paths_of
from harness.repo.tree import Tree
from harness.text.secrets import redact

MAX_LESSONS = 10  # in one run; the rest wait their turn
MAX_SEARCHES = 15  # for a check; each may run a linter several times


class Proposals(NamedTuple):
    proposals: list[Proposal]  # the most valuable first
    held: list[Held]
    warnings: list[str]  # files that were skipped, and agent steps that were
    runs: list[RunRecord]


def propose(tree: Tree, ledger: Ledger) -> Proposals:
    """Writes nothing in the repository. `tree` may be a commit's."""
    with open_context(tree) as context:
        run = _Run(context, find_patterns(tree, context.constraints, ledger))
        run.everything()
    warnings = [f"{fault}; it is skipped." for fault in run.history.skipped]
    warnings += [*unparsed(run.history), *run.warnings]
    if session := context.session:
        warnings += dict.fromkeys(session.warnings)
    else:
        warnings.append(f"{no_key()}, so no agent confirms lessons or drafts checks.")
    return Proposals(run.proposals, run.held, warnings, session.runs if session else [])


class _Run:
    def __init__(self, context: ProposalContext, history: History) -> None:
        self.context, self.history = context, history
        self.memory = Memory(history.ledger.outcomes)
        self.proposals: list[Proposal] = []
        self.held: list[Held] = []
        self.warnings: list[str] = []
        self._claims: list[set[str]] = []  # bodies of evidence that are spoken for
        self._subjects: set[str] = set()  # constraints that are
        self._searches: Counter[bool] = Counter()  # so that loose groups crowd out no others

    def everything(self) -> None:
        lessons = [lesson for lesson in self.history.lessons if lesson.works >= RECURS]
        for each in self._violated(lessons):
            if each.constraint.enforcement != "deterministic" and each.works >= RECURS:
                verb = f"promote-{each.constraint.enforcement}"  # each step up is its own idea
                self._settle(each, verb, "promotion", partial(promotion, self.context, each))
        for rule in learned_rules(self.context.tree, self.context.constraints, self.history):
            self._widen(rule)
        found = audit(self.context.tree, self.context.constraints)
        for verdict in found.verdicts:
            if verdict.drifted and verdict.constraint.enforcement == "deterministic":
                name = verdict.constraint.id
                self._about("repair", "repair", name, partial(drift.repair, self.context, verdict))
                self._subjects.add(name)  # violations of a rule that is off say nothing against it
        for each in self.history.waived:
            self._waived(self._fresh(each))
        for each in self.history.violated:
            self._still_violated(self._fresh(each))
        # Where people give advice, the entropy is only how the lesson came up.
        found_gaps = gaps(self.history.entries, load_gc_rules(self.context.tree))
        first = [gap for gap in found_gaps if ask_for_a_sweep(gap.evidence, or_nothing=True)]
        self._gc_rules(first)
        before = len(self.proposals)
        for lesson in lessons:
            self._lesson(lesson, room=len(self.proposals) - before < MAX_LESSONS)
        for sweep in find_sweeps(self.context.tree):
            self._comeback(sweep)
        self._gc_rules([gap for gap in found_gaps if gap not in first])
        for check in found.undeclared:
            make = partial(drift.declaration, self.context, check)
            self._about("declare", "declare", check.tool, make)
        self._written_rule()
        if not self.proposals:
            self.held += closest(self.history)

    def _written_rule(self) -> None:
        """A team may have dozens, so the next one waits until this one is merged or closed."""
        context, outcomes = self.context, self.history.ledger.outcomes
        tree, declared, settings = context.tree, context.constraints, context.settings
        rules = written_rules(tree, declared, settings, self.warnings.append)
        rules = in_turn([rule for rule in rules if rule.ready or rule.is_open], outcomes)
        is_drafted = rules and not rules[0].ready and is_on_offer(rules[0], outcomes)
        if rules and not rules[0].ready and context.session:
            from harness.propose.written.drafting import with_drafts

            asked = rules[:1] if is_drafted else rules
            rules, failure = with_drafts(context.session, tree, declared, settings, asked)
            self.warnings += filter(None, [failure])
        if is_drafted and not rules[0].ready:
            why = "a model drafted its check, and none did so in this run."
            self.held.append(Held(name_of(rules[0], outcomes), why, undecided=True))
            return
        for rule in (rule for rule in rules if rule.ready):
            name = name_of(rule, outcomes)
            if self._try(name, partial(written_proposal, context, rule, name)):
                return

    def _widen(self, rule: Learned) -> None:
        old = rule.constraint
        missed = missed_by(self.context, rule) if old.enforcement == "deterministic" else []
        if missed := [entry for entry in missed if source_of(entry).key not in self.memory.spent]:
            # A rule may need it more than once, so the id names the first comment.
            verb = f"widen-{source_of(missed[0]).key[:6]}"
            make = partial(widening, self.context, rule, missed, proposal_id(verb, old.id))
            if self._about(verb, "widen", old.id, make):
                self._subjects.add(old.id)

    def _comeback(self, sweep: Sweep) -> None:
        name = proposal_id("keep-out", sweep.shape.subject)
        try:
            back = comebacks(self.context, sweep)
        except NotEvaluated as error:
            self.held.append(Held(name, str(error), undecided=True))
            return
        if back and not any(source.key in self.memory.spent for source in back):
            make = partial(comeback_proposal, self.context, sweep, back, name)
            self._about("keep-out", "constraint", sweep.shape.subject, make)

    def _try(self, name: str, make: Callable[[], Proposal]) -> bool:
        """Whether the idea is settled for now: it is proposed, or it could not be judged."""
        try:
            proposal = _without_secrets(gated(self.context, make()))
        except NotProposed as reason:
            self.held.append(Held(name, redact(str(reason)), reason.undecided))
            return reason.undecided
        except HarnessError as error:
            self.held.append(Held(name, redact(" ".join(str(error).split())), undecided=True))
            return True
        if twin := next((p for p in self.proposals if p.changes == proposal.changes), None):
            self.held.append(Held(name, f"{twin.id} makes the same change."))
            return True
        self.proposals.append(proposal)
        self._claims.append({source.key for source in proposal.evidence if source.key})
        return True

    def _about(self, verb: str, kind: str, subject: str, make: Callable[[], Proposal]) -> bool:
        name = proposal_id(verb, subject)

        def unless_declined() -> Proposal:
            self.memory.require_open(name, kind, subject)
            return make()

        return self._try(name, unless_declined)

    def _settle(self, each: Tally, verb: str, kind: str, make: Callable[[], Proposal]) -> None:
        subject = each.constraint.id
        if subject not in self._subjects and self._about(verb, kind, subject, make):
            self._subjects.add(subject)
            self._claims.append({source.key for source in each.sources})

    def _fresh(self, each: Tally) -> Tally:
        kept = [breach for breach in each.breaches if breach.source.key not in self.memory.spent]
        return tally(self.context.tree, each.constraint, kept)

    def _violated(self, lessons: list[Lesson]) -> list[Tally]:
        """A recurring failure that a constraint describes counts against it, named or not."""
        breaches = {each.constraint.id: list(each.breaches) for each in self.history.violated}
        for lesson in (lesson for lesson in lessons if lesson.signal == "failure"):
            if c := constraint_about(lesson, self.context.constraints):
                pairs = zip(lesson.sources, lesson.entries, strict=True)
                breaches.setdefault(c.id, []).extend(Breach(s, paths_of(e), e) for s, e in pairs)
        found = (Tally(c, tuple(breaches.get(c.id, ()))) for c in self.context.constraints)
        return sorted(map(self._fresh, found), key=lambda each: -each.works)

    def _waived(self, each: Tally) -> None:
        """Often means more often than it is obeyed when it fires."""
        obeyed = (v for v in self.history.violated if v.constraint.id == each.constraint.id)
        fixed = works(b.source for v in obeyed for b in v.breaches if b.fixed)
        if each.works >= max(RECURS, fixed) and each.constraint.enforcement != "unverified":
            self._reconsider(each, f"It was waived in {each.works} separate places.")

    def _still_violated(self, each: Tally) -> None:
        if each.works < RECURS:
            return
        if each.area:
            make = partial(friction.explanation, self.context, each)
            self._settle(each, "explain", "agents-entry", make)
        if place := friction.documented(self.context.tree, each.constraint):
            later = friction.in_spite_of(self.context.tree, each, place)
            if later.works >= RECURS:
                told = f"Though {place} states it, it was violated in {later.works} pieces of work."
                self._reconsider(later, told)

    def _reconsider(self, each: Tally, told: str) -> None:
        make = partial(friction.reconsideration, self.context, each, told)
        self._settle(each, "reconsider", "reconsider", make)

    def _claimed(self, sources: Sequence[Source]) -> bool:
        return any(overlap([s.key for s in sources], claim) for claim in self._claims if claim)

    def _lesson(self, lesson: Lesson, *, room: bool) -> None:
        if self._claimed(lesson.sources):
            return
        try:
            name = self.memory.id_of(lesson)
        except NotProposed as reason:
            self.held.append(Held(lesson.id, str(reason)))
            return
        while any(proposal.id == name for proposal in self.proposals):
            name += "-2"  # a long reflection can be the first of two lessons
        self._try(name, partial(self._from_lesson, lesson, name, room=room))

    def _from_lesson(self, lesson: Lesson, name: str, *, room: bool) -> Proposal:
        self._require_new(lesson)
        self._searches[lesson.coherent] += lesson.by_edit
        if not room or (lesson.by_edit and self._searches[lesson.coherent] > MAX_SEARCHES):
            waits = "it waits until earlier lessons are settled: one run takes only so many."
            raise NotProposed(waits, undecided=True)
        if self.context.session:
            from harness.propose.agents import curate

            lesson = curate(self.context.session, lesson)
            self._require_new(lesson)
        if not (lesson.coherent or lesson.by_edit):
            raise NotProposed("its reflections share a subject, but not clearly one lesson.")
        if ask_for_a_sweep(lesson.entries):
            return sweep_proposal(self.context, lesson, name)
        if lesson.signal == "failure" or lesson.by_edit or lesson.pairing:
            try:
                return new_constraint(self.context, lesson, name)
            except NotProposed as reason:
                # Files that often change together, but not always, are still worth a sentence.
                is_settled = reason.undecided or isinstance(reason, AlreadyEnforced)
                if is_settled or not lesson.pairing or not instructs(lesson.wording):
                    raise
        return entry_proposal(self.context.tree, lesson, name)

    def _require_new(self, lesson: Lesson) -> None:
        keys = [source.key for source in lesson.sources]
        if works(s for s in lesson.sources if s.key not in self.memory.spent) < 2:
            raise NotProposed("its evidence has gone into an earlier proposal.")
        if lesson.signal == "none" and not (lesson.by_edit or lesson.pairing):
            raise NotProposed("its reflections give the signal 'none'.")
        try:
            require_unwritten(self.context.tree, lesson)
        except NotProposed:
            self._claims.append(set(keys))  # it has had its answer
            raise
        named = (v for v in self.history.violated if overlap(keys, [s.key for s in v.sources]))
        known = next((v.constraint for v in named if v.works > 1), None)
        known = known if lesson.signal == "failure" else None
        if known := known or constraint_about(lesson, self.context.constraints):
            raise NotProposed(f"the constraint {known.id} covers it.")

    def _gc_rules(self, found: list[Gap]) -> None:
        for gap in found:
            fresh = (source_of(entry) for entry in gap.evidence if not entry.fields.get("promoted"))
            sources = tuple(source for source in fresh if source.key not in self.memory.spent)
            if works(sources) >= RECURS and not self._claimed(sources):
                make = partial(gap_proposal, self.context, gap, sources)
                self._about("gc", "gc-rule", gap.rule.id, make)


def _without_secrets(proposal: Proposal) -> Proposal:
    return replace(
        proposal,
        title=redact(proposal.title),
        lesson=redact(proposal.lesson),
        reason=redact(proposal.reason),
        evidence=tuple(
            s._replace(text=redact(s.text), url=redact(s.url, guess=False))
            for s in proposal.evidence
        ),
    )
