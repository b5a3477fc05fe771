"""A test, as its file's syntax tree shows it."""

from typing import Literal, NamedTuple

Effect = Literal["skipped", "expected to fail", "returns early", "hidden", "redefined"]
# Code without comments, layout or brackets. A string is one token, which starts with `"`.
Tokens = tuple[str, ...]


class Obstacle(NamedTuple):
    """Something in the test code that keeps a test from running or from failing."""

    effect: Effect
    line: int
    condition: str = ""  # as written; empty when it always applies
    file: str = ""  # where it stands, if not in the test's own file


class Assertion(NamedTuple):
    line: int
    tokens: Tokens
    exact: bool = True  # False for `is not None`, `toBeDefined()` and the like
    conditional: bool = False
    unawaited: bool = False
    caught: int = 0  # the line of the handler that swallows its failure


class Case(NamedTuple):
    """One row of a test's table."""

    line: int
    tokens: Tokens
    skipped: bool = False


class Test(NamedTuple):
    path: str
    name: str  # a function's name or a title. A computed title is its source text
    groups: tuple[str, ...] = ()  # outermost first: classes, suites, modules, the parent test
    line: int = 1
    # pytest's marks, JUnit's tags, Rust's attributes without spaces. Those of its groups too.
    marks: frozenset[str] = frozenset()
    bases: tuple[str, ...] = ()  # what its class derives from, as written
    parametrised: bool = False  # the runner adds a case to its name, or computes the name
    obstacles: tuple[Obstacle, ...] = ()
    assertions: tuple[Assertion, ...] = ()  # with those of the file's helpers that it calls
    cases: tuple[Case, ...] = ()
    tokens: Tokens = ()  # its cases and its body
    body: str = ""  # as written
    uses: frozenset[str] = frozenset()  # the names in it that its file does not define

    @property
    def title(self) -> str:
        return " > ".join((*self.groups, self.name))

    @property
    def off(self) -> bool:
        return any(not obstacle.condition for obstacle in self.obstacles)

    @property
    def live(self) -> list[Assertion]:
        """The assertions that can fail it."""
        return [assertion for assertion in self.assertions if not assertion.caught]


class TestFile(NamedTuple):
    tests: tuple[Test, ...] = ()
    faults: tuple[tuple[int, str], ...] = ()  # each line that does not parse, with its text
