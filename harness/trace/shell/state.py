"""One shell process: its variables, options and position."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Self

from harness.errors import Place
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.replay import BUNDLE, Note, Stream
from harness.trace.shell import dash
from harness.trace.shell.syntax import Node, Simple, Span

MAX_VALUE_CHARS = 20_000_000
# The runner or bash sets these. Any other variable that nothing sets is empty.
_AMBIENT = lazy(
    r"(GITHUB|RUNNER|ACTIONS|BASH|XDG|JAVA|ANDROID)_.*|.*(PATH|HOME|ROOT|Location)|"
    r"USER|SHELL|RANDOM|SECONDS|LINENO|E?UID|OSTYPE|HOSTNAME|LANG|TMPDIR|ImageOS|OPTARG|[$-]"
)


class Leave(Exception):
    """`exit`, `return`, `break` or `continue`, or an error that ends the shell."""

    def __init__(
        self, kind: str, status: int, place: Place, levels: int = 1, span: Span | None = None
    ) -> None:
        self.kind = kind
        self.status = status
        self.place = place
        self.levels = levels
        self.span = span


class State(ABC):
    def __init__(self, context: Context, origin: Place, args: Sequence[str], lines: bool) -> None:
        self.context = context  # holds the folder, the exported variables and the streams
        self.origin = self._start = origin
        self.dash: bool | None = False  # None: known only at run time
        self.lines = lines
        self.args = list(args)
        self.name = "sh"  # $0
        self.vars: dict[str, list[str]] = {}  # a scalar is a list of one
        self.exported: set[str] = set()
        self.functions: dict[str, tuple[Node, Place, bool]] = {}
        self.frames: list[dict[str, list[str] | None]] = []  # what each function's locals hide
        self.options: set[str] = set()
        self.traps: dict[str, str] = {}
        self.jobs: dict[str, int] = {}
        self.folders: list[str] = []
        self.status = 0
        self.substituted: int | None = None  # the status of the last $(...) in this command
        self.ignoring = False  # inside a condition, where errexit does not apply
        self.relaxed: Note | None = None  # about the `set +e` in force
        self.open = False  # a file that cannot be read was sourced, so anything may be set

    @abstractmethod
    def evaluate(self, source: str | Node, origin: Place, *, lines: bool = False) -> int:
        """Run text that stands elsewhere in this very process: eval, source, a trap, a function."""

    @abstractmethod
    def substitute(self, source: str, line: int, output: Stream) -> int:
        """Run the text of a `$(...)`."""

    def fork(self) -> Self:
        child = copy.copy(self)
        child.vars, child.functions = dict(self.vars), dict(self.functions)
        child.options, child.exported = set(self.options), set(self.exported)
        child.frames = [dict(frame) for frame in self.frames]
        child.traps, child.jobs, child.folders = {}, dict(self.jobs), list(self.folders)
        return child

    def snapshot(self) -> object:
        """All that one command may change for the next."""
        tables = (self.vars, self.functions, self.traps, self.jobs, *self.frames)
        lists = (self.args, self.folders, self.options, self.exported)
        plain = (self.context.cwd, self.context.env, self.status, self.relaxed, self.open)
        return plain, list(map(copy.copy, (*tables, *lists)))

    def at(self, line: int) -> Place:
        return Place(self.origin.file, self.origin.line + line) if self.lines else self.origin

    def here(self, line: int) -> Context:
        return self.context.via(self.at(line))

    def is_dash(self) -> bool:
        """Ask only where bash and dash differ, since the answer may have to be tried both ways."""
        if self.dash is None and not self.context.dead:
            return not self.context.replay.choose(self._start, "sh is bash")
        return bool(self.dash)

    def lacks(self, what: str, line: int, status: int = 127) -> int:
        """The status of a command that only bash has: 0 unless this is dash."""
        if not self.is_dash():
            return 0
        return self.context.always_fails(dash.lacks(self.at(line), what), status)

    def needs_bash(self, what: str, line: int) -> None:
        """dash ends here with an error."""
        if status := self.lacks(what, line, 2):
            raise Leave("error", status, self.at(line))

    def call(
        self, context: Context, args: list[str], body: str | Node, origin: Place, *, lines: bool
    ) -> int:
        """Run a function or a sourced file: it has its own arguments, and it may `return`."""
        outer, outer_args = self.context, self.args
        self.context, self.args = context, args
        try:
            return self.evaluate(body, origin, lines=lines)
        except Leave as leave:
            if leave.kind != "return":
                raise
            return leave.status
        finally:
            self.args = outer_args
            self.context = self.context.but(chain=outer.chain, active=outer.active)

    def start(self, argv: list[str], node: Simple, env: Mapping[str, str] | None = None) -> int:
        """Run a program."""
        context = self.here(node.line).with_env(env or {})
        handed = context.handed if BUNDLE in argv else None
        return context.but(handed=handed, source=node.span.text).run(argv)

    def lookup(self, name: str) -> list[str] | None:
        if name in ("@", "*"):
            return self.args
        if name.isdigit():
            return [self.name] if name == "0" else self.args[int(name) - 1 : int(name)] or None
        if name in ("?", "#"):
            return [str(self.status if name == "?" else len(self.args))]
        if name == "PWD":
            return [absolute(self.context.cwd)]
        if name in self.vars:
            return self.vars[name]
        if name in self.context.env:
            return [self.context.env[name]]
        if name.startswith("BASH") and self.dash:
            return None
        if name == "BASH_SOURCE":
            return ["//" + self.origin.file]
        return [COMPUTED] if self.open or _AMBIENT.fullmatch(name) else None

    def get(self, name: str) -> str:
        return (self.lookup(name) or [""])[0]

    def assign(self, name: str, values: list[str]) -> None:
        if sum(map(len, values)) > MAX_VALUE_CHARS:
            values = [COMPUTED]
        self.vars[name] = values
        if name in self.context.env or name in self.exported or "allexport" in self.options:
            self.context = self.context.with_env({name: "".join(values[:1])})

    def unset(self, name: str) -> None:
        self.vars.pop(name, None)
        if name in self.context.env:
            env = {key: value for key, value in self.context.env.items() if key != name}
            self.context = self.context.but(env=env)

    def set_options(self, words: Sequence[str]) -> list[str]:
        """Apply flags such as `-eu -o pipefail`, and return the words after them."""
        names = {"e": "errexit", "a": "allexport", "f": "noglob", "E": "errtrace"}
        rest = list(words)
        while rest and rest[0].startswith(("-", "+")):
            word = rest.pop(0)
            if word in ("--", "-"):
                break
            for letter in "" if word.startswith("--") else word[1:]:
                option = rest.pop(0) if letter in "oO" and rest else names.get(letter, letter)
                (self.options.add if word[0] == "-" else self.options.discard)(option)
        return rest


def absolute(folder: str) -> str:
    return folder if folder == COMPUTED else "//" + (folder or ".")
