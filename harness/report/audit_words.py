"""The sentences that every rendering of an audit shares."""

from collections import Counter
from collections.abc import Sequence

from harness.audit.model import Audit, Coverage, Verdict
from harness.text.escape import counted

MAX_FILES_LISTED = 8
_ORDER = ("unenforced", "partial", "unknown", "enforced", "unverified")


def worst_first(verdicts: Sequence[Verdict]) -> list[Verdict]:
    return sorted(verdicts, key=lambda verdict: _ORDER.index(verdict.status))


def summary(audit: Audit) -> str:
    if not audit.verdicts:
        enforced = sum(check.status == "enforced" for check in audit.checks)
        found = counted(len(audit.checks), "known check")
        return f"No constraints are declared. {enforced} of {found} can fail a pull request."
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
