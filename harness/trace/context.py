"""What a simulated command can see and do. Task runners are written against this alone.

The trace replays each CI step many times without running anything: once with every check
passing, and once for each check with that one failing. So a runner only has to act out its real
tool: run the same commands in the same order, and return the exit status that it would.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from harness.errors import Place
from harness.formats.remedy import Fix
from harness.repo.tree import Tree, inside, join
from harness.tools.base import COMPUTED, Answer
from harness.trace.replay import Note, Replay, Stream, TracedCommand


class Dispatcher(NamedTuple):
    """Starts programs and shells. It is passed in, because what it starts calls back here."""

    run: Callable[["Context", list[str]], int]
    shell: Callable[["Context", str, Place, Sequence[str], str, bool, str], int]
    knows: Callable[[Tree, str], bool]


class Shallow(NamedTuple):
    """A checkout with only the last commits of one branch."""

    depth: int
    place: Place  # of the checkout step


class Context(NamedTuple):
    tree: Tree
    replay: Replay
    dispatcher: Dispatcher
    chain: tuple[Place, ...] = ()  # the lines that led here; the last is the current command's
    cwd: str = ""
    env: Mapping[str, str] = {}
    stdin: Stream | None = None
    stdout: Stream | None = None
    handed: Callable[[str], Answer | None] | None = None  # see Call.handed
    # Set where the command runs only for a change to some files; it answers as `handed` does.
    woken: Callable[[str], Answer | None] | None = None
    version: str = ""  # see Call.version
    tested: bool = False  # a condition reads the status, so an unknown program may go either way
    dead: Note | None = None  # why this code cannot execute; it is walked only to be reported
    mount: str = ""  # the `path` that the repository is checked out to
    shallow: Shallow | None = None  # None when the history is whole, or may be
    image: str = ""  # of the container that this runs in; COMPUTED when it is not known
    active: tuple[Hashable, ...] = ()
    source: str = ""  # see TracedCommand.source

    @property
    def place(self) -> Place:
        return self.chain[-1]

    def but(self, **changes: Any) -> "Context":
        return self._replace(**changes)

    def via(self, place: Place) -> "Context":
        """Add a hop to the evidence, such as the line of a make target."""
        if self.chain and self.place == place:
            return self
        return self._replace(chain=(*self.chain, place), source="")

    def cd(self, folder: str) -> "Context":
        """Outside the repository, or in a computed folder, `cwd` holds COMPUTED."""
        moved = join(self.cwd, folder)
        if moved and not self.tree.is_dir(moved):
            moved = self._unmounted(moved)
        return self._replace(cwd=COMPUTED if moved is None else moved)

    def _unmounted(self, path: str) -> str | None:
        rest = path.removeprefix(self.mount).lstrip("/") if inside(path, self.mount) else path
        return rest if self.tree.is_dir(rest) else None

    def unmount(self, word: str) -> str:
        """A path through the folder that the repository is checked out to, as seen from inside."""
        path = join(self.cwd, word)
        if self.cwd or not path or not inside(path, self.mount) or self.tree.exists(path):
            return word
        return "./" + path.removeprefix(self.mount).lstrip("/")

    def with_env(self, values: Mapping[str, str]) -> "Context":
        return self._replace(env={**self.env, **values}) if values else self

    def enter(self, key: Hashable) -> "Context | None":
        """Guard against cycles: None when `key` is already being followed further up."""
        return None if key in self.active else self._replace(active=(*self.active, key))

    def run(self, argv: Sequence[str]) -> int:
        """Run one program with no shell."""
        return self.dispatcher.run(self, list(argv))

    def shell(
        self,
        script: str,
        place: Place,
        args: Sequence[str] = (),
        *,
        options: str = "",
        lines: bool = True,
        name: str = "sh",
    ) -> int:
        """Run a script in a new shell. `options` are its name and flags, as in "bash -eu".

        With no name it is the system's `sh`, which may lack what bash has.
        `place` is where its first line stands. Without `lines`, all of it stands on that line.
        `name` is its $0, and `args` are $1 and on.
        """
        return self.dispatcher.shell(self, script, place, args, options, lines, name)

    def knows(self, program: str) -> bool:
        """Whether it has a spec, or a model in the trace."""
        return self.dispatcher.knows(self.tree, program)

    def emit(self, text: str) -> int:
        """Print, and succeed."""
        if self.stdout:
            self.stdout.text += text
        return 0

    def record(self, kind: str, argv: Sequence[str], **more: Any) -> bool:
        """Take note of a command; true when it is the one that fails."""
        more.update(dead=self.dead, within=self.active, woken=self.woken, source=self.source)
        command = TracedCommand(kind, self.chain, tuple(argv), self.cwd, self.env, **more)
        return self.replay.record(command)

    def choose(self, question: str) -> bool:
        """A condition known only at run time. Both answers are tried in turn."""
        return self.dead is not None or self.replay.choose(self.place, question)

    def swallow(self, status: int, place: Place, why: str, fix: Fix) -> int:
        """Turn a status into 0, as make's `-` prefix does, and say so if that hid a failure."""
        if status:
            self.replay.swallowed(Note(place, why, fix))
        return 0

    def always_fails(self, note: Note, status: int) -> int:
        """This command fails whatever the change is. Checks that rest on it are blamed on that."""
        if self.dead is None:
            self.replay.failing = note
            self.replay.swallowed(note._replace(cause=""))
        return status

    def opaque(self, why: str, mentions: str | None = None, missing: str = "") -> int:
        """Something runs here that cannot be followed, so any tool may hide behind it.

        With `mentions`, only the tools and scripts that this text names may.
        """
        self.replay.unread = True
        self.emit(COMPUTED + "\n")
        return int(self.record("opaque", (why,), why=why, mentions=mentions, missing=missing))

    def broken(self, why: str, status: int = 127, missing: str = "") -> int:
        """The script or target named here does not exist, so the command fails."""
        if self.dead is None:
            self.replay.broken[Note(self.place, why)] = missing
        return status

    @property
    def rewrites(self) -> int:
        """How often a failing check has rewritten files so far. pre-commit watches this."""
        return self.replay.world.rewrites
