"""What a written rule is read as, and what becomes of it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from harness.audit.model import Evidence
from harness.errors import Place
from harness.propose.proposal import Backtest
from harness.propose.written.clauses import Name
from harness.records.constraints import Constraint

Status = Literal["enforced", "checkable", "unenforced", "judgement"]
STATUSES: tuple[Status, ...] = ("checkable", "unenforced", "enforced", "judgement")
OPEN_EXCEPTION = "it has an exception that takes judgement"


class Area(NamedTuple):
    """Files as a sentence gives them."""

    paths: tuple[Name, ...] = ()
    tests: bool = False
    source: bool = False  # all but the tests
    family: str = ""  # of languages
    library: bool = False  # nor the programs

    @property
    def stated(self) -> tuple[Name, ...]:
        """Its paths, less those that a heading may or may not mean."""
        return tuple(name for name in self.paths if name.noun != "heading")

    def __or__(self, other: "Area") -> "Area":
        return Area(
            self.paths + other.paths,
            self.tests or other.tests,
            self.source or other.source,
            self.family or other.family,
            self.library or other.library,
        )


class Reading(NamedTuple):
    """One rule, with no English left in it. Its names are not looked up yet."""

    kind: str  # a key of `forms` in english.yaml, or `practice`
    sentence: str
    names: tuple[Name, ...]  # what it is about
    other: tuple[Name, ...] = ()  # what is wanted in their place, with them, or along with them
    verb: str = ""
    where: Area = Area()
    unless: Area = Area()
    allowed: tuple[Name, ...] = ()  # forms that the text calls fine
    spared: tuple[Name, ...] = ()  # the subjects of later remarks, which may be paths
    mentioned: tuple[Name, ...] = ()  # every other name in the statement
    context: str = ""  # a key of `contexts`
    grows: bool = False  # new files are fine
    generated: bool = False
    by_hand: bool = False
    means: str = ""  # what it bans doing with the name, where it names no other way
    otherwise: tuple["Reading", ...] = ()  # what it says if its names are no paths
    has_condition: bool = False  # its heading or its first words describe a case
    is_buried: bool = False  # it stands deep in a text about something else
    has_topic: bool = False  # its sentence has words that may narrow it
    doubt: str = ""  # why only a history in which it is seldom broken can show that it is meant


class Unread(Exception):
    """Why a rule takes judgement."""

    @property
    def sentence(self) -> str:
        text = str(self)
        return f"{text if text.startswith('harness') else text[0].upper() + text[1:]}."


class Draft(NamedTuple):
    """A check that is yet to be tested."""

    constraint: Constraint
    clue: str = ""  # a regular expression that finds text without which there is no violation
    left_out: tuple[str, ...] = ()  # names of the rule that it does not check
    wrappers: tuple[str, ...] = ()  # globs of code that may break it, if that does so today
    doubt: str = ""  # these two are its reading's
    has_topic: bool = False


class Ready(NamedTuple):
    constraint: Constraint
    backtest: Backtest | None = None  # None for one that an agent judges


class WrittenRule(NamedTuple):
    place: Place
    text: str
    status: Status
    why: str = ""  # what enforces it, what could, or what stands in the way
    constraint: str | None = None  # the id of a declared one that stands for it
    evidence: Sequence[Evidence] = ()
    ready: Sequence[Ready] = ()
    binding: bool = False  # it says "never", "always" or "must"

    @property
    def is_open(self) -> bool:
        """Whether it is firm, and has neither a constraint nor a draft of one."""
        return self.binding and self.status == "judgement" and not (self.constraint or self.ready)
