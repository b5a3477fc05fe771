"""An audit as Markdown."""

import re
from collections.abc import Iterator

from harness.audit.model import Audit, Change, FoundCheck, Verdict
from harness.report import audit_words as words
from harness.text.escape import code, markdown, prose

_MARKS = {"enforced": "✅", "partial": "🟡", "unenforced": "❌", "advisory": "🟡", "unknown": "❔"}


def audit_markdown(audit: Audit) -> str:
    blocks = [f"**{words.summary(audit)}**"]
    if audit.changes:
        blocks += ["### What this change does", "\n".join(map(_change, audit.changes))]
    if audit.verdicts:
        blocks.append(constraint_table(audit))
    blocks += [
        "\n".join(_details(v)) for v in words.worst_first(audit.verdicts) if v.why or v.proof
    ]
    if audit.checks or audit.scripts:
        blocks += ["### Checks in this repository", check_table(audit)]
    if audit.problems:
        blocks += ["### Files that could not be read"]
        blocks.append("\n".join(f"- {markdown(problem)}" for problem in audit.problems))
    return "\n\n".join(blocks) + "\n"


def _status(status: str) -> str:
    return f"{_MARKS.get(status, '⚪')} {status}"


def _cell(text: object) -> str:
    return _in_cell(code(str(text)))


def _in_cell(source: str) -> str:
    return re.sub(r"(?<!\\)\|", r"\\|", source)


def constraint_table(audit: Audit) -> str:
    rows = ["| Constraint | Status | Where | Notes |", "|---|---|---|---|"]
    for verdict in words.worst_first(audit.verdicts):
        where = verdict.place or (verdict.evidence[-1].place if verdict.evidence else None)
        notes = ", ".join(filter(None, [verdict.cause, *words.remarks(verdict)]))
        notes = "<br>".join(
            filter(None, [notes, *(f"Assumes: {_in_cell(prose(a))}" for a in verdict.assumptions)])
        )
        cells = (
            _cell(verdict.constraint.id),
            _status(verdict.status),
            _cell(where) if where else "",
        )
        rows.append(f"| {' | '.join(cells)} | {notes} |")
    return "\n".join(rows)


def check_table(audit: Audit) -> str:
    return "\n".join(
        [
            "| Check | Status | Declared | Where | Notes |",
            "|---|---|---|---|---|",
            *map(_check, [*audit.checks, *audit.scripts]),
        ]
    )


def _check(check: FoundCheck) -> str:
    where = _cell(check.evidence[-1].place) if check.evidence else ""
    cells = (_cell(check.tool), _status(check.status), "yes" if check.declared else "no", where)
    return f"| {' | '.join(cells)} | {_in_cell(prose(check.why))} |"


def _details(verdict: Verdict) -> Iterator[str]:
    yield f"### {code(verdict.constraint.id)} is {verdict.status}\n"
    yield f"{prose(verdict.constraint.rule)}\n"
    for number, hop in enumerate(verdict.evidence, 1):
        yield f"{number}. {code(str(hop.place))} {code(hop.text)}"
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


def _change(change: Change) -> str:
    line = f"- **{change.level}** {code(change.id)} at {code(str(change.place))}: "
    edit = f"\n  If you mean it: {prose(change.edit)}" if change.edit else ""
    return line + prose(change.message) + edit
