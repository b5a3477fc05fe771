"""What a check finds."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from harness.errors import Place

if TYPE_CHECKING:
    from harness.agent.outcome import RunRecord


class Finding(NamedTuple):
    id: str
    file: str
    line: int
    message: str

    @property
    def place(self) -> Place:
        return Place(self.file, self.line)


class Skipped(NamedTuple):
    id: str
    reason: str
    error: bool = False  # it had to run and could not, so the whole run cannot pass


class Waiver(NamedTuple):
    id: str
    file: str
    line: int  # of the comment
    reason: str

    @property
    def place(self) -> Place:
        return Place(self.file, self.line)


@dataclass
class CheckResult:
    findings: list[Finding] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    waivers: list[Waiver] = field(default_factory=list)  # with a base, only the new ones
    passed: list[str] = field(default_factory=list)  # ids that ran in full and found nothing
    runs: list["RunRecord"] = field(default_factory=list)  # of the agent, for the ledger
    warnings: list[str] = field(default_factory=list)

    @property
    def errors(self) -> list[Skipped]:
        return [skip for skip in self.skipped if skip.error]

    @property
    def exit_code(self) -> int:
        return 1 if self.findings else 2 if self.errors else 0

    def extend(self, other: "CheckResult") -> None:
        self.findings += other.findings
        self.skipped += other.skipped
        self.waivers += other.waivers
        self.passed += other.passed
        self.runs += other.runs
        self.warnings += other.warnings

    def to_json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "findings": [finding._asdict() for finding in self.findings],
            "skipped": [{"id": skip.id, "reason": skip.reason} for skip in self.skipped],
            "waivers": [waiver._asdict() for waiver in self.waivers],
            "passed": self.passed,
        }


class NotEvaluated(Exception):
    """A check could not finish. The message says why."""
