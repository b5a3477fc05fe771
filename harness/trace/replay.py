"""The state of one simulated run of a step."""

from collections.abc import Callable, Hashable, Mapping
from fnmatch import fnmatchcase
from functools import cached_property
from typing import NamedTuple

from harness.errors import Place
from harness.formats.documents import Document, Key
from harness.formats.remedy import Fix, RemoveKey
from harness.repo.tree import inside
from harness.text.regex import lazy
from harness.tools.base import COMPUTED, Answer, Check, Reaction

# Like COMPUTED, these private-use characters stand for text that is not known.
FINDINGS = "\ue001"  # what the failing check printed: not empty, and otherwise unknown
DERIVED = "\ue002"  # computed from FINDINGS, so it may be empty
MATCHES = "\ue003"  # what grep found in other text: not empty, and no sign of the violation
BUNDLE = "\ue004"  # joins file names into one word that stands for any one of them
_UNKNOWN = lazy(f"[{COMPUTED}-{BUNDLE}]")
BASE_COMMIT = "1" * 8 + COMPUTED  # of a pull request

MAX_COMMANDS = 20_000  # in one run of one step


def known(text: str) -> bool:
    return text.isascii() or not _UNKNOWN.search(text)


def tainted(text: str) -> bool:
    return FINDINGS in text or DERIVED in text


def sure_marks(text: str) -> str:
    """The marker, if any, that shows an unknown text not to be empty."""
    if FINDINGS in text:
        return FINDINGS
    return MATCHES + DERIVED * tainted(text) if MATCHES in text else ""


def blur(text: str) -> str:
    """What is left of a text after a transformation that is not followed."""
    return DERIVED if tainted(text) else COMPUTED


def shown(text: str) -> str:
    """The text for a message."""
    text = _UNKNOWN.sub("…", " ".join(text[:400].split()))
    return text if len(text) <= 100 else text[:99] + "…"


class Note(NamedTuple):
    place: Place
    why: str
    fix: Fix = ""
    cause: str = ""
    final: bool = False  # of dead code: no content of the repository could bring it to life
    certain: bool = False  # of dead code: no run-time condition could


def blame_key(document: Document, keys: tuple[Key, ...], why: str) -> Note:
    """A setting lets the failure through, and can simply go."""
    place = document.place(*keys)
    return Note(place, why, RemoveKey(document.path, keys, f"Remove `{keys[-1]}` at {place}."))


class Question(NamedTuple):
    place: Place
    text: str


class Stream:
    def __init__(self, text: str = "") -> None:
        self.text = text


class Violation:
    """The file that a failing check rewrites, for commands that look at only some paths."""

    def __init__(self, path: str | None = None) -> None:
        self.path = path
        self.consulted: dict[str, bool] = {}  # another file with these answers fares the same

    def within(self, pathspec: str) -> bool:
        if self.path is None:
            return True
        found = inside(self.path, pathspec) or fnmatchcase(self.path, pathspec)
        return self.consulted.setdefault(pathspec, found)


class World:
    """What a step leaves behind for the next one."""

    def __init__(self) -> None:
        self.files: dict[str, str | None] = {}  # written during the job; None when deleted
        self.rewrites = 0
        self.violation: Violation | None = None

    def copy(self) -> "World":
        other = World()
        other.files, other.rewrites = dict(self.files), self.rewrites
        other.violation = self.violation
        return other

    def key(self) -> Hashable:
        return frozenset(self.files.items()), self.violation if self.rewrites else None


class TracedCommand(NamedTuple):
    """A command that the simulation came across."""

    kind: str  # tool, script, program, opaque, step, or guard (a script's own `exit 1`)
    chain: tuple[Place, ...]
    argv: tuple[str, ...]  # a script's starts with its path in the repository
    cwd: str = ""
    env: Mapping[str, str] = {}
    checks: tuple[Check, ...] = ()
    dead: Note | None = None
    why: str = ""  # what makes it opaque
    mentions: str | None = None  # see Context.opaque
    missing: str = ""  # the script that it calls, when the repository lacks that
    edited: tuple[str, ...] = ()  # files that the job wrote or deleted before it
    removed: tuple[str, ...] = ()  # those files, and folders, that it deleted
    woken: Callable[[str], Answer | None] | None = None  # see Context.woken
    followed: bool = False  # a script whose own commands are traced too
    within: tuple[Hashable, ...] = ()  # the scripts and tasks that it stands in
    no_spec: bool = False  # a program that is only taken to fail on findings
    source: str = ""  # the call as its script spells it, with any launcher; empty outside a shell

    @property
    def key(self) -> Hashable:
        return self.kind, self.chain, self.argv, self.cwd

    @property
    def site(self) -> Hashable:
        """Which command of its line it is, whatever its arguments come to."""
        return self.chain, self.argv[:1], tuple(check.tool for check in self.checks)


def unfollowed(chain: tuple[Place, ...], why: str) -> TracedCommand:
    return TracedCommand("opaque", chain, (why,), why=why)


class Tasks(NamedTuple):
    """What a clean run saw of a long list of tasks: see `turns`."""

    starts: list[int]  # how many commands had been recorded before each
    busy: list[int]  # those that changed something
    idle: dict[int, object]  # the others, with the state that they ran in


class Fault(NamedTuple):
    """The one command that meets a violation in this run."""

    command: TracedCommand
    reaction: Reaction
    usual: frozenset[Hashable]  # what a clean run reaches; any other call of the tool is a retry
    tasks: Mapping[Hashable, Tasks | None] = {}  # of the clean run, if some may be passed over
    position: int = 0  # of the command among those of that run


class TooLong(Exception):
    pass


class Replay:
    def __init__(
        self,
        world: World,
        answers: Mapping[Question, bool],
        fault: Fault | None = None,
        *,
        ghosts: bool = False,
    ) -> None:
        self.world = world
        self.fault = fault
        self.ghosts = ghosts  # also walk the code that does not execute
        self.asked: dict[Question, bool] = {}
        self.doubts: dict[Question, None] = {}  # asked about what the failing check printed
        self.commands: dict[Hashable, TracedCommand] = {}
        self.broken: dict[Note, str] = {}  # each with the script that is missing, if any
        self.hands_on = False  # the step may set an output or export a variable
        self.unread = False  # a program ran whose writes cannot be seen
        self.tasks: dict[Hashable, Tasks | None] = {}
        self.shortened = False  # tasks were passed over
        self.fired = 0
        self.blame: Note | None = None
        self.failing: Note | None = None  # about a command that fails on every pull request
        self._answers = answers
        self.ticks = 0

    def choose(self, place: Place, text: str, *, doubt: bool = False) -> bool:
        question = Question(place, text)
        if doubt:
            self.doubts[question] = None
        return self.asked.setdefault(question, self._answers.get(question, True))

    def record(self, command: TracedCommand) -> bool:
        """Record a command; true when it is the one that fails."""
        key = command.key
        if key not in self.commands or (self.commands[key].dead and not command.dead):
            self.commands[key] = command
        hit = self.fault is not None and not command.dead and key == self.fault.command.key
        self.fired += hit
        return hit

    def position(self, command: TracedCommand) -> int:
        """How many other commands were recorded before it. Ask only once the run has ended."""
        return self._positions[command.key]

    @cached_property
    def _positions(self) -> dict[Hashable, int]:
        return {key: position for position, key in enumerate(self.commands)}

    def swallowed(self, note: Note) -> None:
        """The last place that dropped the failure is the one that let it through."""
        if self.fired:
            self.blame = note

    def explained(self, note: Note) -> Note:
        """Where code is skipped after a command that always fails, that is the likely cause."""
        if not self.failing or note.certain or note.cause != "never-runs":
            return note
        return note._replace(why=f"{self.failing.why} {note.why}", fix=self.failing.fix)

    def tick(self) -> None:
        self.ticks += 1
        if self.ticks > MAX_COMMANDS:
            raise TooLong
