"""What an audit finds."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from harness.audit.changes import Change
from harness.errors import Place
from harness.formats.remedy import Advice, Remedy
from harness.records.constraints import Constraint

Status = Literal["enforced", "partial", "unenforced", "unknown", "unverified"]
CheckStatus = Literal["enforced", "advisory", "external", "configured", "unknown"]
# `inline` is a step's own shell code, and `unread` a command that cannot be followed.
StepKind = Literal["tool", "workflow", "script", "program", "action", "inline", "unread"]


class Evidence(NamedTuple):
    file: str
    line: int
    text: str

    @property
    def place(self) -> Place:
        return Place(self.file, self.line)


class Gap(NamedTuple):
    """One reason why a violation would get through, and the files where it would."""

    cause: str
    why: str
    fix: str
    place: Place
    files: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    remedy: Remedy = Advice()  # what `fix` says, as a value


class Coverage(NamedTuple):
    total: int
    missed: tuple[str, ...]

    @property
    def covered(self) -> int:
        return self.total - len(self.missed)


class Proof(NamedTuple):
    result: Literal["proved", "disproved", "not proved"]
    why: str


class Verdict(NamedTuple):
    constraint: Constraint
    status: Status
    cause: str | None = None
    why: str = ""
    fix: str = ""
    evidence: Sequence[Evidence] = ()  # from the trigger to the tool
    place: Place | None = None  # the line that lets a violation through
    gaps: Sequence[Gap] = ()
    assumptions: Sequence[str] = ()
    coverage: Coverage | None = None
    tools: tuple[str, ...] = ()  # the known tool ids that its `tool` stands for
    jobs: tuple[str, ...] = ()  # the check names of the jobs that enforce it
    required: bool | None = None
    local: bool = False  # only a hook on the developer's machine enforces it
    proof: Proof | None = None

    @property
    def drifted(self) -> bool:
        return self.status in ("partial", "unenforced")


class FoundCheck(NamedTuple):
    """A tool that the repository shows, whether or not a constraint names it."""

    tool: str  # a tool id; in `Audit.scripts`, the command line
    status: CheckStatus
    declared: bool
    why: str = ""
    evidence: Sequence[Evidence] = ()


class OtherStep(NamedTuple):
    """Something that can fail a pull request, and that no spec describes."""

    name: str
    kind: StepKind
    why: str  # what keeps it from being read, if anything
    evidence: Sequence[Evidence]
    assumptions: Sequence[str]


class Audit(NamedTuple):
    verdicts: list[Verdict]
    checks: list[FoundCheck]
    scripts: Sequence[FoundCheck] = ()  # the repository's own, that gate
    problems: Sequence[str] = ()  # files that could not be read
    changes: list[Change] | None = None  # None without a base
    steps: Sequence[OtherStep] = ()
    missing: Sequence[str] = ()  # of the roles test and lint, those that no known check enforces

    @property
    def undeclared(self) -> list[FoundCheck]:
        """Drift in the other direction."""
        found = [*self.checks, *self.scripts]
        return [check for check in found if check.status == "enforced" and not check.declared]

    @property
    def failed(self) -> bool:
        if self.changes is not None:
            return any(change.level == "failure" for change in self.changes)
        return any(verdict.drifted for verdict in self.verdicts)
