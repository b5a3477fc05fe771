"""What one run found in a pull request."""

from dataclasses import dataclass, field, replace
from typing import Any

from harness.audit.auditor import Opinions
from harness.audit.changes import Change, Level
from harness.audit.model import Audit
from harness.check.model import CheckResult
from harness.report.opinions import opinions_json
from harness.report.unjudged import agent_faults
from harness.text.secrets import redact

WEAKEN_LABEL = "harness: weaken"


@dataclass
class Approval:
    """What the label covers. With no label, nothing."""

    covered: frozenset[Change] = frozenset()
    by: str = ""
    doubt: str = ""  # why the label is there and does not cover every weakening
    unreadable: bool = False  # GitHub could not be asked, so there is no verdict on the rest


@dataclass
class PullReport:
    audit: Audit
    check: CheckResult
    base: str
    head: str  # the pull request's own commit, not the merge that is checked out
    number: int | None = None
    approval: Approval = field(default_factory=Approval)
    opinions: Opinions = field(default_factory=Opinions)  # never part of the verdict

    def changes(self, level: Level) -> list[Change]:
        return [change for change in self.audit.changes or () if change.level == level]

    @property
    def weakened(self) -> list[Change]:
        return [c for c in self.changes("failure") if c not in self.approval.covered]

    @property
    def approved(self) -> list[Change]:
        return [c for c in self.changes("failure") if c in self.approval.covered]

    @property
    def exit_code(self) -> int:
        if self.check.findings or (self.weakened and not self.approval.unreadable):
            return 1
        return 2 if self.weakened else self.check.exit_code

    @property
    def noteworthy(self) -> bool:
        """Whether it deserves a comment. Old drift and skipped checks would be on every one."""
        mentions = self.approved or self.changes("warning") or self.check.waivers
        return bool(
            self.exit_code or mentions or self.opinions.opinions or agent_faults(self.check)
        )

    @property
    def shown_opinions(self) -> Opinions:
        """Each reason for giving none is said once, and not at all if a skipped check has it."""
        names: dict[str, list[str]] = {}
        for name, why in self.opinions.not_evaluated.items():
            if not any(why in skip.reason for skip in self.check.skipped):
                names.setdefault(why, []).append(name)
        return replace(self.opinions, not_evaluated={", ".join(v): k for k, v in names.items()})

    def to_json(self) -> dict[str, Any]:
        changes = [
            {
                "id": change.id,
                "level": change.level,
                **change.place._asdict(),
                "message": redact(change.message),
                "kind": change.kind or None,
                "affects": list(change.affects),
                "approved": change in self.approval.covered,
            }
            for change in self.audit.changes or ()
        ]
        about = {"pull_request": self.number, "base": self.base, "head": self.head}
        return {
            **self.check.to_json(),
            **about,
            "changes": changes,
            "agent": opinions_json(self.opinions),
            "runs": [run.as_json() for run in (*self.check.runs, *self.opinions.runs)],
        }
