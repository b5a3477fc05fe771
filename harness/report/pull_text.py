"""A pull request's report, for a terminal or a job's log."""

from harness.report.findings import findings_text
from harness.report.headline import headline
from harness.report.opinions import opinions_text
from harness.report.pull_request import PullReport
from harness.text.escape import Paint, printable
from harness.text.secrets import redact


def pull_text(report: PullReport, paint: Paint) -> str:
    groups = (
        (paint("red", "weakened"), report.weakened),
        (paint("yellow", "approved"), report.approved),
        (paint("yellow", "warning"), report.changes("warning")),
        (paint("dim", "notice"), report.changes("notice")),
    )
    lines = [paint("bold", f"{headline(report)}.")]
    for label, changes in groups:
        for change in changes:
            lines.append(f"{label} {_safe(f'{change.place}: {change.id}: {change.message}')}")
            lines += [_safe(f"    If this is meant: {change.edit}")] if change.edit else []
    if report.weakened and report.approval.doubt:
        lines.append(_safe(report.approval.doubt))
    blocks = ["\n".join(lines) + "\n", opinions_text(report.shown_opinions)]
    return "\n".join(filter(None, [*blocks, findings_text(report.check, paint)]))


def _safe(text: str) -> str:
    return printable(redact(text, guess=False))
