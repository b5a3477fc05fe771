"""The first sentence of a pull request's report."""

from collections.abc import Sequence

from harness.audit.changes import Change
from harness.report.pull_request import PullReport
from harness.report.unjudged import agent_faults
from harness.text.escape import counted


def headline(report: PullReport) -> str:
    """What this pull request changed, in one sentence."""
    missed = {skip.id for skip in (*report.check.errors, *agent_faults(report.check))}
    unevaluated = ("leaves", len(missed), "check", " not evaluated")
    counts = (
        ("weakens", *_affected(report.weakened), ""),
        ("adds", len(report.check.findings), "violation", ""),
        *([unevaluated] if report.exit_code else []),
    )
    milder = (
        unevaluated,
        ("weakens", *_affected(report.approved), " with approval"),
        ("adds", len(report.check.waivers), "waiver", ""),
        ("has", _warnings(report), "warning", ""),
        ("gets", len(report.opinions.opinions), "opinion", " from the agent"),
    )
    for group in (counts, milder):
        if parts := [f"{verb} {counted(n, noun)}{end}" for verb, n, noun, end in group if n]:
            listed = filter(None, [", ".join(parts[:-1]), parts[-1]])
            return f"This pull request {' and '.join(listed)}"
    if skipped := len({skip.id for skip in report.check.skipped}):
        return f"No weakening or violation found; {counted(skipped, 'check')} skipped"
    return "This pull request weakens no constraint and adds no violation"


def _affected(changes: Sequence[Change]) -> tuple[int, str]:
    names = {name for change in changes for name in change.affects or [change.id]}
    return len(names), "constraint" if all(change.affects for change in changes) else "check"


def _warnings(report: PullReport) -> int:
    """Suppressions count as one, since the comment shows them as one item."""
    silencing = [change.kind == "suppressions" for change in report.changes("warning")]
    return silencing.count(False) + any(silencing)
