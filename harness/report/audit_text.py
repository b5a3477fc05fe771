"""An audit for the terminal."""

from collections.abc import Iterator, Sequence

from harness.audit.changes import Change
from harness.audit.model import Audit, Evidence, FoundCheck, Verdict
from harness.errors import Place
from harness.report import audit_words as words
from harness.text.escape import Paint, counted, printable

MAX_GAPS = 5
_STYLES = {
    "enforced": ("✓", "green"),
    "partial": ("◐", "yellow"),
    "unenforced": ("✗", "red"),
    "advisory": ("✗", "yellow"),
    "unknown": ("?", "yellow"),
    "failure": ("✗", "red"),
    "warning": ("!", "yellow"),
}


def audit_text(audit: Audit, paint: Paint) -> str:
    blocks = [list(_verdict(verdict, paint)) for verdict in words.worst_first(audit.verdicts)]
    if audit.checks or audit.scripts:
        blocks.append([paint("bold", "Checks in this repository")])
        found = [*audit.checks, *audit.scripts]
        found.sort(key=lambda check: check.status != "enforced")
        width = min(max(len(check.tool) for check in found), 30)
        blocks[-1] += [line for check in found for line in _check(check, width, audit, paint)]
    if audit.steps:
        blocks.append([paint("bold", words.STEPS_HEADING), *_steps(audit, paint)])
    if audit.changes:
        blocks.append([paint("bold", "What this change does")])
        blocks[-1] += [line for change in audit.changes for line in _change(change, paint)]
    blocks.append([paint("bold", words.summary(audit))])
    if audit.changes is not None:
        failing = (change for change in audit.changes if change.level == "failure")
        failures = len({name for change in failing for name in change.affects or [change.id]})
        blocks[-1].append(
            paint("red", f"This change weakens {counted(failures, 'constraint')}.")
            if failures
            else "Nothing that this change does fails the audit."
        )
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _status(status: str, paint: Paint) -> tuple[str, str]:
    mark, colour = _STYLES.get(status, ("·", "dim"))
    return paint(colour, mark), paint(colour, status)


def _verdict(verdict: Verdict, paint: Paint) -> Iterator[str]:
    mark, status = _status(verdict.status, paint)
    notes = words.remarks(verdict)
    name = paint("bold", printable(verdict.constraint.id))
    yield f"{mark} {name}  {status}" + (f" ({notes})" if notes else "")
    rule = printable(verdict.constraint.rule)
    yield "  " + paint("dim", rule if len(rule) <= 98 else rule[:97] + "…")
    yield from _tree(verdict.evidence, verdict.place, paint)
    if verdict.status == "partial":
        yield from _gaps(verdict)
    elif verdict.why:
        yield f"  why: {printable(verdict.why)}"
        if verdict.fix:
            yield f"  fix: {printable(verdict.fix)}"
    for assumption in verdict.assumptions:
        yield "  " + paint("dim", f"assumes: {printable(assumption)}")
    if verdict.proof:
        yield f"  proof: {verdict.proof.result}. {printable(verdict.proof.why)}"


def _gaps(verdict: Verdict) -> Iterator[str]:
    for gap in verdict.gaps[:MAX_GAPS]:
        some = gap.rules and gap.rules != verdict.constraint.rules
        rules = f"{', '.join(gap.rules[:8])}: " if some else ""
        yield printable(f"  why: {rules}{gap.why} ({gap.place})")
        if gap.files:
            files, more = words.some_files(gap.files)
            yield printable(f"       {len(gap.files):,} missed: {', '.join(files)}{more}")
        if gap.fix:
            yield printable(f"  fix: {gap.fix}")
    if len(verdict.gaps) > MAX_GAPS:
        yield f"  and {len(verdict.gaps) - MAX_GAPS} more; `--format json` lists every missed file."


def _tree(hops: Sequence[Evidence], blamed: Place | None, paint: Paint) -> Iterator[str]:
    for depth, hop in enumerate(hops):
        branch = "   " * (depth - 1) + "└─ " if depth else ""
        text = printable(hop.text if len(hop.text) <= 90 else hop.text[:89] + "…")
        if hop.place == blamed:
            text = paint("red", f"{text}  ◀")
        yield f"  {branch}{paint('cyan', printable(str(hop.place)))}  {text}".rstrip()


def _check(check: FoundCheck, width: int, audit: Audit, paint: Paint) -> Iterator[str]:
    mark, status = _status(check.status, paint)
    where = paint("cyan", printable(str(check.evidence[-1].place))) if check.evidence else ""
    undeclared = audit.verdicts and check.status == "enforced" and not check.declared
    note = "  no constraint declares it" if undeclared else ""
    gap = " " * (10 - len(check.status))
    yield f"{mark} {printable(check.tool):<{width}}  {status}{gap}  {where}{note}"
    if check.status in ("advisory", "unknown"):
        yield "  " + paint("dim", printable(check.why))


def _steps(audit: Audit, paint: Paint) -> Iterator[str]:
    steps, closing = words.some_steps(audit)
    width = min(max(len(step.name) for step in steps), 40)
    for step in steps:
        where = paint("cyan", printable(str(step.evidence[-1].place)))
        yield f"· {printable(step.name):<{width}}  {words.STEP_KINDS[step.kind]:<18}  {where}"
        if step.why and step.kind in ("workflow", "action"):
            yield "  " + paint("dim", printable(step.why))
    yield from ("  " + paint("dim", line) for line in closing.replace(". ", ".\n").splitlines())


def _change(change: Change, paint: Paint) -> Iterator[str]:
    mark, level = _status(change.level, paint)
    name, place = paint("bold", printable(change.id)), paint("cyan", printable(str(change.place)))
    yield f"{mark} {name}  {level}  {place}"
    yield f"  {printable(change.message)}"
    for number, line in enumerate(change.edit.splitlines()):
        yield f"  {'    ' if number else 'If you mean it: '}{printable(line)}"
