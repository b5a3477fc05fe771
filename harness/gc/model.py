"""What a sweep is given, and what it finds."""

import datetime
import hashlib
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from harness.check.model import Skipped
from harness.records.gc_rules import GcRule
from harness.records.gc_runs import Reported, Runs
from harness.records.reflections import Reflection
from harness.records.settings import Settings
from harness.repo.history import History
from harness.repo.tree import Tree
from harness.text.secrets import redact

if TYPE_CHECKING:
    from harness.agent.outcome import RunRecord


class Edit(NamedTuple):
    """Replace text on the finding's own line."""

    column: int
    old: str
    new: str


class Rewrite(NamedTuple):
    """Replace the finding's whole file."""

    content: bytes | None  # None deletes it


class GcFinding(NamedTuple):
    file: str
    line: int
    message: str
    subject: str  # what it is about, in words that stay the same when lines move
    fix: Edit | Rewrite | None = None  # only one that is safe with no judgement
    in_file: bool = True  # False when the file is only an example of the subject

    def reported(self, rule: str) -> Reported:
        named = "\0".join((rule, self.file if self.in_file else "", self.subject))
        key = "g" + hashlib.sha256(named.encode(errors="replace")).hexdigest()[:7]
        return Reported(rule, self.file, self.line, redact(self.message), key)


class SweepContext(NamedTuple):
    """All that a rule may look at."""

    tree: Tree
    history: History
    settings: Settings
    today: datetime.date
    # The published runs; None when the data branch is not at hand.
    runs: Runs | None = None
    publishing: bool = False  # this sweep is the scheduled one

    def on(self, tree: Tree) -> "SweepContext":
        return self._replace(tree=tree, history=History(tree))


class Gap(NamedTuple):
    title: str  # the kind of problem, as a noun phrase
    rule: GcRule  # a draft that would cover it
    evidence: tuple[Reflection, ...]  # oldest first


class Found(NamedTuple):
    rule: GcRule
    finding: GcFinding
    shown: Reported

    @property
    def fixable(self) -> bool:
        return bool(self.rule.auto_fix and self.finding.fix)


@dataclass
class Sweep:
    rules: list[GcRule]
    found: list[Found] = field(default_factory=list)
    dismissed: list[Reported] = field(default_factory=list)
    ran: list[str] = field(default_factory=list)  # the ids of the rules that went to the end
    skipped: list[Skipped] = field(default_factory=list)
    not_due: set[str] = field(default_factory=set)  # of the skipped ones
    gaps: list[Gap] = field(default_factory=list)
    agent_runs: list["RunRecord"] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def exit_code(self) -> int:
        return 1 if self.found else 2 if any(skip.error for skip in self.skipped) else 0


@dataclass
class Fixes:
    files: dict[str, bytes | None] = field(default_factory=dict)  # None deletes the file
    safe: list[Found] = field(default_factory=list)
    by_agent: list[Found] = field(default_factory=list)

    @property
    def fixed(self) -> list[Found]:
        return [*self.safe, *self.by_agent]


class NotRun(Exception):
    """A rule did not go to the end. The message says why."""

    def __init__(self, reason: str, *, error: bool = True) -> None:
        super().__init__(reason)
        self.error = error  # False when nothing is broken, such as when there is no key
