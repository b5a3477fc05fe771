"""Violations, waivers and agent runs from a pull request's runs, checked against its commits."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pydantic import ValidationError

from harness.check.waivers import find_waiver
from harness.propose.lessons.evidence import MAX_QUOTE_CHARS, OLD_VIOLATION
from harness.propose.proposal import proposal_id
from harness.records.constraints import Constraint
from harness.records.ledger import AgentRun, Tokens, Violation, Waiver
from harness.records.reflection_writer import NewReflection
from harness.reflect.merged.artifacts import Findings, Spot
from harness.reflect.merged.note import Note, distinct
from harness.reflect.merged.rework import Rework, Versions
from harness.text.secrets import redact

MAX_KEPT = 50  # violations or waivers of one constraint; agent runs of one workflow run


class Caught(NamedTuple):
    violation: Violation
    rework: Rework | None  # how it was corrected


def violations(
    runs: Sequence[Findings], versions: Versions, declared: Mapping[str, Constraint], *, quote: bool
) -> list[Caught]:
    """Each file's violations of a constraint, from the first run that saw any.

    Without `quote`, the message is the constraint's own rule, and none of the artifact's words.
    """
    caught: list[Caught] = []
    seen: set[tuple[str, str]] = set()
    room = dict.fromkeys(declared, MAX_KEPT)
    for run in runs:
        fresh = [s for s in run.findings if s.id in declared and (s.id, s.file) not in seen]
        judged = versions.as_judged(run.base, run.head) if fresh else None
        for spot in fresh:
            # A command's failure may be in no file of the repository; it is placed at its rule.
            if not judged or not room[spot.id] or not versions.has(judged, spot.file):
                continue
            room[spot.id] -= 1
            constraint, fixed = declared[spot.id], _fixed(spot, runs[-1], versions.head)
            message = one_line(spot.message) if quote else ""
            violation = Violation(
                **spot.model_dump(exclude={"message"}),
                message=message or one_line(constraint.rule),
                commit=run.head,
                fixed=fixed,
            )
            shown = fixed and spot.line and "secrets" not in constraint.check
            lines = range(spot.line, spot.line + 1)
            rework = versions.rework(judged, spot.file, lines) if shown else None
            caught.append(Caught(violation, rework))
        seen |= {(each.violation.id, each.violation.file) for each in caught}
    return caught


def _fixed(spot: Spot, last: Findings, head: str) -> bool:
    """Only when the last commit was judged by this constraint, and neither broke nor waived it."""
    ran = spot.id in {*last.passed, *(each.id for each in last.findings)}
    whole = ran and all(skip.id != spot.id for skip in last.skipped)
    stands = any((s.id, s.file) == (spot.id, spot.file) for s in (*last.findings, *last.waivers))
    return last.head == head and whole and not stands


def waivers(
    runs: Sequence[Findings], versions: Versions, declared: Mapping[str, Constraint]
) -> list[Waiver]:
    """Those of the last run. The reason is read from the code, and so a waiver must be there."""
    claimed = [spot for run in runs[-1:] for spot in run.waivers if spot.id in declared]
    if not claimed or not (judged := versions.as_judged(runs[-1].base, runs[-1].head)):
        return []
    found = []
    for spot in claimed[: MAX_KEPT * len(declared)]:
        lines = versions.lines(judged, spot.file)
        waiver = find_waiver(spot.id, spot.file, lines, spot.line, spot.line)
        if waiver and waiver.reason and waiver.reason != OLD_VIOLATION:
            found.append(Waiver(**{**waiver._asdict(), "reason": one_line(waiver.reason)}))
    return found


def agent_runs(runs: Sequence[Findings]) -> Iterator[AgentRun]:
    for data in (data for run in runs for data in run.runs[:MAX_KEPT]):
        try:
            read = AgentRun.model_validate(data).model_dump(include=set(AgentRun.model_fields))
        except ValidationError:
            continue
        read["tokens"] = {name: read["tokens"][name] for name in Tokens.model_fields}
        if re.fullmatch(r"[a-z][a-z-]{0,40}", read["agent"]) and read["status"] != "no-key":
            texts = {name: one_line(text) for name, text in read.items() if isinstance(text, str)}
            yield AgentRun.model_validate(read | texts)


def one_line(text: str) -> str:
    return " ".join(redact(text[:10_000]).split())[:MAX_QUOTE_CHARS]


def violation_notes(caught: Sequence[Caught], blank: NewReflection, number: int) -> Iterator[Note]:
    for name in dict.fromkeys(each.violation.id for each in caught):
        own = [each for each in caught if each.violation.id == name]
        reworks = [each.rework for each in own if each.rework]
        fixed = all(each.violation.fixed for each in own)
        entry = blank._replace(
            surprise=own[0].violation.message,
            signal="failure",
            constraint=name,
            paths=distinct(each.violation.file for each in own),
            bad=distinct(rework.bad for rework in reworks),
            good=distinct(rework.good for rework in reworks),
            extras={"outcome": "corrected" if fixed else "not seen to be corrected"},
        )
        yield Note(proposal_id(f"pr-{number}-broke", name), "violation", entry.surprise, entry)


def waiver_notes(waived: Sequence[Waiver], blank: NewReflection, number: int) -> Iterator[Note]:
    for name in dict.fromkeys(waiver.id for waiver in waived):
        own = [waiver for waiver in waived if waiver.id == name]
        # The id stays out of the Constraint field, where it would count as a violation.
        entry = blank._replace(
            surprise=f"{name} was waived: {'; '.join(distinct(w.reason for w in own))}",
            signal="none",
            paths=distinct(waiver.file for waiver in own),
            extras={"waived": name},
        )
        yield Note(proposal_id(f"pr-{number}-waived", name), "waiver", entry.surprise, entry)
