"""What the audit asks of a tool: given this call, what happens to a violation in this file?"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from enum import Enum
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from harness.errors import Place, Unreadable
from harness.formats.remedy import Fix
from harness.repo.tree import Tree

if TYPE_CHECKING:
    from harness.tools.frameworks.model import Test

# Stands for text that is known only at run time. It can be a whole word or part of one.
COMPUTED = "\ue000"

P = ParamSpec("P")
T = TypeVar("T")


class Reaction(Enum):
    FAILS = "fails"  # exits non-zero
    REWRITES = "rewrites"  # repairs the file and exits 0; a later `git diff --exit-code` may notice
    PRINTS = "prints"  # reports and exits 0; a test of its output may notice
    RULE_OFF = "rule-off"  # reads the file, but this rule is not on there
    SKIPS = "skips"  # does not check the file at all
    UNKNOWN = "unknown"


class Answer(NamedTuple):
    """Anything but FAILS says why, in one whole sentence, and gives the remedy.

    Keep a file's own name out of the text unless the cause stands in that file: equal answers
    are reported once.
    """

    reaction: Reaction
    why: str = ""
    fix: Fix = ""
    place: Place | None = None  # the line that decides; None means the call itself
    doubt: "Answer | None" = None  # with PRINTS: why the violation may not even be printed
    kind: str = ""  # the row of the `guard` setting for a change that brings this about


FAILS = Answer(Reaction.FAILS)


def skips(why: str, fix: Fix, place: Place | None = None) -> Answer:
    return Answer(Reaction.SKIPS, why, fix, place)


def rule_off(why: str, fix: Fix, place: Place | None = None) -> Answer:
    return Answer(Reaction.RULE_OFF, why, fix, place)


def prints(why: str, fix: Fix, place: Place | None = None) -> Answer:
    return Answer(Reaction.PRINTS, why, fix, place)


def rewrites(why: str, fix: Fix, place: Place | None = None) -> Answer:
    return Answer(Reaction.REWRITES, why, fix, place)


def unknown(why: str, fix: Fix, place: Place | None = None) -> Answer:
    return Answer(Reaction.UNKNOWN, why, fix, place)


def unreadable_file(error: Unreadable) -> Answer:
    return unknown(f"{error}.", f"Repair {error.place}.", error.place)


def first(found: Iterable[T | None]) -> T | None:
    return next(filter(None, found), None)


def cached_method(method: Callable[Concatenate[Any, P], T]) -> "cached_property[Callable[P, T]]":
    """Remember a method's results for as long as its object lives."""
    return cached_property(lambda self: cast("Callable[P, T]", cache(partial(method, self))))


class Undecided(Exception):
    """What decides the answer cannot be read from the repository."""

    def __init__(self, why: str, fix: Fix, place: Place | None = None) -> None:
        self.answer = unknown(why, fix, place)


class Call(NamedTuple):
    """One call of a tool, with launchers such as `npx` and `python -m` taken off."""

    program: str  # the base name: "ruff", "go", "markdownlint-cli2"
    args: tuple[str, ...]
    cwd: str = ""
    env: Mapping[str, str] = {}
    # Set when a hook runner or a list of changed files appends file names to `args`.
    # It gives None for a file that is passed, and a SKIPS answer for one that is held back.
    handed: Callable[[str], Answer | None] | None = None
    version: str = ""  # when the call pins one: `uvx ruff@0.9.1`, a hook's `rev`, an action input


class Check:
    """One call of one tool. Methods may raise Unreadable: the caller makes that `unknown`.

    The constructor only parses arguments, because it runs for every call that CI makes.
    """

    # True where a clean run prints nothing, so that `test -z "$(tool)"` passes.
    quiet = False
    # The exit status on findings.
    status = 1

    def __init__(self, tool: str, call: Call, tree: Tree) -> None:
        self.tool = tool
        self.call = call
        self.tree = tree

    def overall(self) -> Answer:
        """What an ordinary violation does to this call, whatever its file and rule."""
        return FAILS

    def on(self, path: str, rule: str | None) -> Answer:
        """What a violation of `rule` (None: of any rule that is on) in this file does.

        Asked for each file of the tool's kind, which may not exist yet, so cache by folder.
        """
        raise NotImplementedError

    @cached_property
    def may_rewrite(self) -> bool:
        """False only if `on` never says REWRITES, whatever the file and rule."""
        return self.overall().reaction is not Reaction.FAILS or self.repairs_some_rules()

    def repairs_some_rules(self) -> bool:
        """For a tool whose `on` can say REWRITES although `overall` says FAILS."""
        return False

    def reads(self, path: str) -> bool:
        """Whether a constraint without `paths` takes in this file."""
        return self.on(path, None).reaction is not Reaction.SKIPS

    def rules(self, path: str) -> Mapping[str, bool] | None:
        """Whether each rule that the settings decide fails here. None: they cannot be listed."""
        return None

    @property
    def lists_files(self) -> bool:
        """False where the audit cannot tell which files the call checks, only that it can fail."""
        return True

    @property
    def incidental(self) -> bool:
        """True where nobody meant it to be a check, as with coverage that is only measured."""
        return False

    def leaves_out(self, test: "Test") -> Answer | None:
        """Why this call does not run a test (SKIPS), or may not (UNKNOWN). None when it does.

        A skip that is written on the test itself is not looked at.
        """
        answer = self.on(test.path, None)
        return answer if answer.reaction in (Reaction.SKIPS, Reaction.UNKNOWN) else None

    def selection(self) -> Hashable:
        """Two calls for which this is equal select the same tests."""
        return self

    def members(self, rule: str) -> list[str]:
        """The single rules that a declared family stands for."""
        return [rule]

    def embedded(self) -> list["Check"]:
        """Other tools that this call runs, as golangci-lint runs go vet."""
        return []

    def assumptions(self, rules: tuple[str, ...]) -> list[str]:
        """What the answers for these rules take for granted, such as an unpinned version."""
        return []
