"""One idea, as one ordinary diff with its evidence."""

import datetime
import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    from harness.records.ledger import Outcome

Kind = Literal[
    "agents-entry",
    "context",
    "instruction",
    "constraint",
    "promotion",
    "widen",
    "declare",
    "repair",
    "reconsider",
    "gc-rule",
    "written-rule",
]
# Each file's whole new text, with its own line ends; None deletes it.
Changes = Mapping[str, str | None]
MAX_ID_CHARS = 60
MAX_REMEMBERED = 12  # wordings that the ledger keeps of one proposal
# What a backtest calls each kind of check.
LABELS = {
    "ast": "An ast-grep rule",
    "regex": "A regular expression",
    "imports": "An import ban",
    "files": "A check on paths",
    "also_change": "A check that these paths change together",
    "shell": "A hook on an agent's commands",
}


class Source(NamedTuple):
    """One piece of evidence: a reflection, a violation, a waiver or a line of config."""

    file: str
    line: int
    text: str  # what it says, in one line
    key: str = ""  # stays the same when the file moves; empty for a line of config
    work: str = ""  # the piece of work that it came from, such as "#12"
    url: str = ""  # of the pull request or comment
    date: datetime.date | None = None


class Backtest(NamedTuple):
    """A rule that passed: it caught every bad example, and let every good one through."""

    rule: str  # such as "ruff S113 (request-without-timeout)"
    bad: int
    good: int
    today: int  # violations in today's tree
    suppressed: int = 0  # those of them that the proposal marks, line by line
    left_out: tuple[str, ...] = ()  # what it takes out of the rule's `paths`
    merged: int = 0  # the last changes that it was tried on
    failed: int = 0  # those of them that it would have failed
    at_least: bool = False  # only violations that still stand were counted
    notes: tuple[str, ...] = ()  # the examples that were set aside, and ways that were not tried
    tolerated: bool = False  # today's violations stay, and only new ones fail
    reads_files: bool = True  # false for one that judges only changes or commands


@dataclass(frozen=True)
class Proposal:
    """Its text is plain and comes from people and models: escape it wherever it is shown."""

    id: str  # stable for one idea, and safe in a branch's or a file's name
    kind: Kind
    title: str
    lesson: str  # what was learned, or what is wrong
    reason: str  # why it is proposed now, and what merging it does
    evidence: tuple[Source, ...]
    changes: Changes
    subject: str = ""  # the constraint or tool that it is about; empty for a lesson
    backtest: Backtest | None = None
    weakens: bool = False  # it needs the label that approves a weakening

    def outcome(self, state: str, at: datetime.datetime, **more: Any) -> "Outcome":
        """Its record for the ledger. `more` takes `number`, `url` and `head`."""
        from harness.records.ledger import Outcome

        keyed = [source for source in self.evidence if source.key]
        wording = dict.fromkeys([self.lesson, *(source.text for source in keyed)])
        return Outcome.model_validate(
            {
                **{"id": self.id, "kind": self.kind, "state": state, "at": at},
                **{"title": self.title, "subject": self.subject},
                "wording": list(wording)[:MAX_REMEMBERED],
                "evidence": [source.key for source in keyed],
                **more,
            }
        )


class Held(NamedTuple):
    """An idea with enough evidence that is not proposed."""

    id: str
    reason: str
    # It could not be judged this time, as when a tool is missing. Its open pull request stays.
    undecided: bool = False


class NotProposed(Exception):
    """Ends the work on one idea. The message says why."""

    def __init__(self, reason: str, *, undecided: bool = False) -> None:
        super().__init__(reason)
        self.undecided = undecided


class AlreadyEnforced(NotProposed):
    """No other way is worth a try."""


def mid_sentence(label: str) -> str:
    """A backtest's `rule`, for the middle of a sentence. A name such as ESLint stays as it is."""
    return re.sub(r"^(?:An?|The) ", lambda article: article[0].lower(), label)


def digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode(errors="replace")).hexdigest()[:10]


def proposal_id(verb: str, subject: str) -> str:
    """Such as "promote-no-print". A subject that cannot be spelt so gets a digest too."""
    plain = re.sub(r"[^a-z0-9]+", "-", subject.lower())[:MAX_ID_CHARS].strip("-")
    return "-".join(filter(None, [verb, plain, "" if plain == subject else digest(subject)[:6]]))
