"""Give each statement of the instruction files its status."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from harness.audit.model import Verdict
from harness.errors import Unreadable, Warn
from harness.propose.context import judge, named
from harness.propose.written.backtest import backtested
from harness.propose.written.code.checks import code_drafts, code_rule
from harness.propose.written.command_checks import command_draft, command_of, is_flag
from harness.propose.written.documents import instruction_files
from harness.propose.written.enforcement import Answer, by_command, by_linter, by_practice, takes_in
from harness.propose.written.model import OPEN_EXCEPTION, Draft, Reading, Ready, Unread, WrittenRule
from harness.propose.written.path_checks import is_about_files, path_draft
from harness.propose.written.places import Places
from harness.propose.written.reading import Reader
from harness.propose.written.statements import Statement, read_statements
from harness.records.constraints import Constraint, Origin
from harness.records.settings import Settings
from harness.repo.tree import Tree
from harness.text.secrets import redact

MAX_WHY_CHARS = 300


class Standing(NamedTuple):
    """A declared constraint that stands for a rule."""

    id: str
    answer: Answer


Outcome = Ready | Answer | Standing | Unread


def written_rules(
    tree: Tree,
    constraints: Sequence[Constraint],
    settings: Settings,
    warn: Warn,
    verdicts: Sequence[Verdict] = (),
) -> list[WrittenRule]:
    """Nothing is run, and no model is asked. `verdicts` are those that the caller has already."""
    judging = _Judging(tree, constraints, settings)
    judging.verdicts = {verdict.constraint.id: verdict for verdict in verdicts}
    documents = instruction_files(tree, warn)
    return [judging.rule(each) for document in documents for each in read_statements(document)]


def as_written(new: Constraint, statement: Statement, sentence: str) -> Constraint:
    """With where it comes from. The team's own words are its reason, if they say more."""
    whole = redact(statement.one_line)
    why = f'From {statement.document.path}: "{whole}"' * (
        len(sentence) + 20 < len(whole) <= MAX_WHY_CHARS
    )
    return new._replace(why=why, written_in=Origin(*statement.place_of(sentence), redact(sentence)))


class _Judging:
    def __init__(self, tree: Tree, constraints: Sequence[Constraint], settings: Settings) -> None:
        self.tree, self.declared, self.settings = tree, constraints, settings
        self.verdicts: dict[str, Verdict] = {}
        self._ready: list[Ready] = []

    def rule(self, statement: Statement) -> WrittenRule:
        reader, text = Reader(statement), redact(statement.one_line)
        place = statement.place_of(reader.readings[0].sentence if reader.readings else "")
        rule = WrittenRule(place, text, "judgement", binding=reader.is_binding)
        origins = ((c, c.written_in) for c in self.declared if c.written_in)
        own = [
            c
            for c, at in origins
            if at.file == statement.document.path and at.stands_in(redact(statement.text))
        ]
        outcomes: list[Outcome] = list(map(self._standing, own))
        places = Places(self.tree, statement.document)
        for reading in reader.readings:
            if not any(
                c.written_in and c.written_in.stands_in(redact(reading.sentence)) for c in own
            ):
                try:
                    outcomes += self._outcomes(places, statement, reading, reader)
                except Unread as why:
                    outcomes.append(why)
                except Unreadable as error:
                    outcomes.append(Unread(str(error)))
        for name in reader.claimed if not outcomes else ():
            with suppress(
                Unread
            ):  # a general linter may well lack the rule that it is said to have
                answer = by_command(places, name, own_script_only=True)
                outcomes += [answer] * (answer.status == "enforced")
        outcomes += [Unread(reader.obstacle)] * bool(reader.obstacle)
        return _summed(rule, outcomes)

    def _standing(self, constraint: Constraint) -> Standing:
        if constraint.enforcement == "unverified":
            why = f"The constraint {constraint.id} is unverified."
            return Standing(constraint.id, Answer("judgement", why))
        verdict = self.verdicts.get(constraint.id) or judge(self.tree, constraint)
        if verdict.status == "enforced":
            means = "a hook" if verdict.local else "pull requests"
            answer = Answer("enforced", f"The constraint {constraint.id} holds, through {means}.")
        else:
            why = f"The constraint {constraint.id} is {verdict.status}. {verdict.why}"
            answer = Answer("judgement" if verdict.status == "unknown" else "unenforced", why)
        return Standing(constraint.id, answer._replace(evidence=verdict.evidence))

    def _outcomes(
        self, places: Places, statement: Statement, reading: Reading, reader: Reader
    ) -> Iterator[Outcome]:
        if reading.kind == "run":
            for answer in [by_command(places, name) for name in reading.names]:
                if answer.status == "enforced" and reader.has_more:
                    raise Unread(f"only a part is enforced. {answer.why.rstrip('.')}")
                yield answer
            return
        if reading.kind == "practice":
            yield by_practice(places, reading.names[0].text, places.scope(reading))
            return
        excepted = reading.unless.paths
        if excepted and all(
            is_flag(n) or (command_of(places, n) and " " in n.text) for n in excepted
        ):
            allowed = (*reading.allowed, *excepted)
            reading = reading._replace(allowed=allowed, unless=reading.unless._replace(paths=()))
        elif excepted and not any(places.globs(name, may_be_new=True) for name in excepted):
            reading = reading._replace(doubt=OPEN_EXCEPTION)
        if reading.otherwise and not any(places.globs(n, may_be_new=True) for n in reading.names):
            reading = reading.otherwise[0]
        answers, drafts = _drafts(places, reading)
        yield from answers
        if drafts and reading.has_condition:
            raise Unread("it holds only in a case that its heading or its first words describe")
        for draft in drafts:
            new = as_written(draft.constraint, statement, reading.sentence)
            draft = draft._replace(doubt=reading.doubt, has_topic=reading.has_topic)
            yield self._tested(draft._replace(constraint=new))

    def _tested(self, draft: Draft) -> Outcome:
        for old in self.declared:
            if old.enforcement == "deterministic" and takes_in(
                self.tree, self.settings, old, draft
            ):
                return self._standing(old)
        for earlier in self._ready:
            is_same = earlier.constraint.check == draft.constraint.check
            if is_same and takes_in(self.tree, self.settings, earlier.constraint, draft):
                return earlier
        new, test = backtested(self.tree, self.settings, draft)
        notes = [f"It does not check `{name}`." for name in draft.left_out]
        notes += ["A case that the rule excepts needs a waiver."] * (draft.doubt == OPEN_EXCEPTION)
        taken = [*self.declared, *(each.constraint for each in self._ready)]
        self._ready.append(Ready(named(new, new.id, taken), test._replace(notes=tuple(notes))))
        return self._ready[-1]


def _drafts(places: Places, reading: Reading) -> tuple[list[Answer], list[Draft]]:
    """What of a rule a linter enforces, and checks for the rest. Raises Unread."""
    if reading.kind.startswith(("paths", "together")) or is_about_files(places, reading):
        return [], [path_draft(places, reading)]
    if command := command_draft(places, reading):
        return [], [command]
    rule = code_rule(places, reading)
    answers = [by_linter(places.tree, rule, form) for form in rule.forms]
    left = [form for form, answer in zip(rule.forms, answers, strict=True) if not answer]
    if rule.left_out and not left:
        raise Unread(f"harness cannot tell what `{rule.left_out[0]}` is, so only a part is known")
    if left and reading.is_buried:
        raise Unread("the text before it may narrow it")
    return list(filter(None, answers)), code_drafts(places, rule._replace(forms=left))


def _summed(rule: WrittenRule, outcomes: Sequence[Outcome]) -> WrittenRule:
    """A statement is enforced only if all that was read in it is."""
    standing = next((each.id for each in outcomes if isinstance(each, Standing)), None)
    rule = rule._replace(constraint=standing)
    if ready := [each for each in outcomes if isinstance(each, Ready)]:
        unique = list({each.constraint.id: each for each in ready}.values())
        why = " ".join(each.constraint.rule for each in unique)
        return rule._replace(status="checkable", why=why, ready=unique)
    answers = [
        e.answer if isinstance(e, Standing) else e for e in outcomes if not isinstance(e, Ready)
    ]
    doubts = [Answer("judgement", e.sentence) for e in answers if isinstance(e, Unread)]
    known = [each for each in answers if isinstance(each, Answer)]
    for status in ("unenforced", "judgement", "enforced"):
        # A declared constraint is the team's own word on what of the statement can be checked.
        if found := [a for a in (*known, *doubts * (not standing)) if a.status == status]:
            why = " ".join(dict.fromkeys(each.why for each in found))
            return rule._replace(status=found[0].status, why=why, evidence=found[0].evidence)
    return rule
