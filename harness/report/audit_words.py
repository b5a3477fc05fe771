"""The sentences that every rendering of an audit shares."""

from collections import Counter
from collections.abc import Sequence

from harness.audit.model import Audit, Coverage, OtherStep, Verdict
from harness.text.escape import counted

MAX_FILES_LISTED = 8
MAX_STEPS_LISTED = 15
STEPS_HEADING = "Other steps that can fail a pull request"
STEP_KINDS = {
    "workflow": "workflow, not read",
    "script": "own script",
    "inline": "own script",
    "program": "unknown program",
    "action": "unknown action",
    "unread": "not followed",
}
_UNKNOWN_STEPS = (
    "Each is assumed to fail on what it finds; which files it checks is not known. "
    "To describe one, add a spec such as .harness/tools/NAME.yaml with `role` and `programs`."
)
_NONE_OF = {"test": "no tests", "lint": "no linter"}
_ORDER = ("unenforced", "partial", "unknown", "enforced", "unverified")


def worst_first(verdicts: Sequence[Verdict]) -> list[Verdict]:
    return sorted(verdicts, key=lambda verdict: _ORDER.index(verdict.status))


def summary(audit: Audit) -> str:
    counts = _verdict_counts(audit) if audit.verdicts else _check_counts(audit)
    return f"{counts} {missing(audit)}".strip()


def missing(audit: Audit) -> str:
    """Says so when no tests or no linter were found."""
    if not audit.missing:
        return ""
    what = " and ".join(_NONE_OF[role] for role in audit.missing)
    unknown = " A step that it does not know may do that job." * bool(audit.steps or audit.scripts)
    return f"harness found {what} that can fail a pull request.{unknown}"


def some_steps(audit: Audit) -> tuple[list[OtherStep], str]:
    """Those to show, the workflows that were not read first, and the words to close the list."""
    steps = sorted(audit.steps, key=lambda step: list(STEP_KINDS).index(step.kind))
    more = len(steps) - MAX_STEPS_LISTED
    rest = f"And {more} more, which `--format json` lists. " * (more > 0)
    return steps[:MAX_STEPS_LISTED], rest + _UNKNOWN_STEPS


def _check_counts(audit: Audit) -> str:
    enforced = sum(check.status == "enforced" for check in audit.checks)
    others = len(audit.scripts) + len(audit.steps)
    parts = [f"{enforced} of {counted(len(audit.checks), 'known check')}"] * bool(audit.checks)
    parts += [counted(others, "other step" if parts else "step")] * bool(others)
    found = f" {' and '.join(parts)} can fail a pull request." * bool(parts)
    return f"No constraints are declared.{found}"


def _verdict_counts(audit: Audit) -> str:
    counts = Counter[str](verdict.status for verdict in audit.verdicts)
    rest = [
        f"{counts[status]} {status}" for status in _ORDER if counts[status] and status != "enforced"
    ]
    head = f"{counts['enforced']} of {counted(len(audit.verdicts), 'constraint')} enforced"
    return f"{head}; {', '.join(rest)}." if rest else f"{head}."


def covered(coverage: Coverage) -> str:
    return f"{coverage.covered:,} of {counted(coverage.total, 'file')}"


def some_files(files: Sequence[str]) -> tuple[Sequence[str], str]:
    """The first few, and the words for the rest."""
    more = len(files) - MAX_FILES_LISTED
    return files[:MAX_FILES_LISTED], f" and {more:,} more" if more > 0 else ""


def remarks(verdict: Verdict) -> str:
    found = [verdict.cause] if verdict.cause else []
    if verdict.coverage and verdict.status in ("enforced", "partial"):
        found.append(covered(verdict.coverage))
    if verdict.local:
        found.append("local hook only")
    if verdict.required is not None:
        found.append("required check" if verdict.required else "not a required check")
    return ", ".join(found)
