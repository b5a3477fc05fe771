"""An audit as Markdown."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from harness.audit.changes import Change
from harness.audit.model import Audit, FoundCheck, OtherStep, Verdict
from harness.errors import Place
from harness.report import audit_words as words
from harness.text.escape import code, prose

_MARKS = {"enforced": "✅", "partial": "🟡", "unenforced": "❌", "advisory": "🟡", "unknown": "❔"}


Link = Callable[[Place], str]  # a place, as Markdown


def unlinked(place: Place) -> str:
    return code(str(place))


def audit_markdown(audit: Audit, link: Link = unlinked) -> str:
    blocks = [f"**{words.summary(audit)}**"]
    if audit.changes:
        blocks += ["### What this change does", "\n".join(map(_change, audit.changes))]
    if audit.verdicts:
        rows = (_verdict(verdict, link) for verdict in words.worst_first(audit.verdicts))
        blocks.append(_table(("Constraint", "Status", "Where", "Notes"), rows))
    blocks += [
        "\n".join(_details(v, link)) for v in words.worst_first(audit.verdicts) if v.why or v.proof
    ]
    if audit.checks or audit.scripts:
        columns = ("Check", "Status", "Declared", "Where", "Notes")
        rows = (_check(check, link) for check in (*audit.checks, *audit.scripts))
        checks = _table(columns, rows)
        news = (c for c in (*audit.checks, *audit.scripts) if c.why or not c.declared)
        if not any(news):  # then it only repeats the first table
            checks = (
                f"<details><summary>Each is declared above.</summary>\n\n{checks}\n\n</details>"
            )
        blocks += ["### Checks in this repository", checks]
    if audit.steps:
        steps, closing = words.some_steps(audit)
        table = _table(("Step", "Kind", "Where", "Notes"), (_step(step, link) for step in steps))
        blocks += [f"### {words.STEPS_HEADING}", table, closing]
    if audit.problems:
        blocks += ["### Files that could not be read"]
        blocks.append("\n".join(f"- {prose(problem)}" for problem in audit.problems))
    return "\n\n".join(blocks) + "\n"


def _status(status: str) -> str:
    return f"{_MARKS.get(status, '⚪')} {status}"


def _table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Sequence[str]) -> str:
        escaped = (re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in cells)
        return f"| {' | '.join(escaped)} |"

    return "\n".join([line(columns), "|" + "---|" * len(columns), *map(line, rows)])


def _verdict(verdict: Verdict, link: Link) -> Sequence[str]:
    place = verdict.place or (verdict.evidence[-1].place if verdict.evidence else None)
    where = link(place) if place else ""
    assumed = (f"Assumes: {prose(assumption)}" for assumption in verdict.assumptions)
    notes = "<br>".join(filter(None, [words.remarks(verdict), *assumed]))
    if verdict.status == "unverified":
        notes = notes or "no check is claimed"
    return code(verdict.constraint.id), _status(verdict.status), where, notes


def _check(check: FoundCheck, link: Link) -> Sequence[str]:
    where = link(check.evidence[-1].place) if check.evidence else ""
    declared = "yes" if check.declared else "no"
    return code(check.tool), _status(check.status), declared, where, prose(check.why)


def _step(step: OtherStep, link: Link) -> Sequence[str]:
    where = link(step.evidence[-1].place)
    return code(step.name), words.STEP_KINDS[step.kind], where, prose(step.why)


def _details(verdict: Verdict, link: Link) -> Iterator[str]:
    yield f"### {code(verdict.constraint.id)} is {verdict.status}\n"
    yield f"**Rule:** {prose(verdict.constraint.rule)}"
    if verdict.why:
        yield f"\n**Why:** {prose(verdict.why)}"
    if verdict.status == "partial" and verdict.coverage and verdict.coverage.missed:
        files, more = words.some_files(verdict.coverage.missed)
        yield f"\n**Covered:** {words.covered(verdict.coverage)}."
        yield f"Missed: {', '.join(map(code, files))}{more}."
    if verdict.fix:
        yield f"\n**Fix:** {prose(verdict.fix)}"
    if verdict.proof:
        yield f"\n**Proof:** {verdict.proof.result}. {prose(verdict.proof.why)}"
    if verdict.evidence:
        yield "\n**The lines that were followed:**\n"
    for number, hop in enumerate(verdict.evidence, 1):
        yield f"{number}. {link(hop.place)} {code(hop.text)}"


def _change(change: Change) -> str:
    line = f"- **{change.level}** {code(change.id)} at {code(str(change.place))}: "
    edit = f"\n  If you mean it: {prose(change.edit)}" if change.edit else ""
    return line + prose(change.message) + edit
