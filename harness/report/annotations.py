"""Workflow commands, which put findings on the lines of a pull request."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from harness.errors import HarnessError, InvalidInput, Place, Unreadable
from harness.report.findings import skips_by_reason
from harness.report.pull_request import PullReport
from harness.report.unjudged import agent_faults
from harness.text.escape import printable
from harness.text.secrets import redact

PER_LEVEL = 10  # GitHub drops a step's others
MAX_MESSAGE = 4000


class Annotation(NamedTuple):
    level: Literal["error", "warning", "notice"]
    title: str
    message: str
    place: Place | None = None


def pull_annotations(report: PullReport) -> list[Annotation]:
    """The gravest first, since only the first few are shown."""
    check, warnings = report.check, report.changes("warning")
    faults = {skip.reason for skip in agent_faults(check)}
    return [
        *(Annotation("error", f"Weakens {c.id}", c.message, c.place) for c in report.weakened),
        *(
            Annotation(
                "error" if error else "warning", f"Not evaluated: {', '.join(names)}", reason
            )
            for (error, reason), names in skips_by_reason(check).items()
            if error or reason in faults
        ),
        *(Annotation("error", f"Breaks {f.id}", f.message, f.place) for f in check.findings),
        *(Annotation("warning", c.id, c.message, c.place) for c in warnings),
        *(Annotation("notice", f"Approved: {c.id}", c.message, c.place) for c in report.approved),
        *(Annotation("notice", f"Waives {w.id}", w.reason, w.place) for w in check.waivers),
    ]


def fault_annotations(error: HarnessError) -> list[Annotation]:
    title = "harness could not run"
    return [
        Annotation("error", title, fault.cause, fault.place)
        if isinstance(fault, Unreadable)
        else Annotation("error", title, str(fault))
        for fault in (error.faults if isinstance(error, InvalidInput) else [error])
    ]


def workflow_commands(annotations: Iterable[Annotation]) -> str:
    lines, shown = [], Counter[str]()
    for level, title, message, place in annotations:
        shown[level] += 1
        if shown[level] > PER_LEVEL:
            continue
        fields = {**(place._asdict() if place else {}), "title": title}
        properties = ",".join(f"{name}={_property(str(text))}" for name, text in fields.items())
        lines.append(f"::{level} {properties}::{_data(redact(message)[:MAX_MESSAGE])}\n")
    return "".join(lines)


def _data(text: str) -> str:
    return "%0A".join(printable(line).replace("%", "%25") for line in text.split("\n"))


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
