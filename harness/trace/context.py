"""What a simulated command can see and do. Task runners are written against this alone.

The trace replays each CI step many times without running anything: once with every check
passing, and once for each check with that one failing. So a runner only has to act out its real
tool: run the same commands in the same order, and return the exit status that it would.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from harness.errors import Place
from harness.git.tree import Tree, join
from harness.tools.base import COMPUTED, Answer
from harness.trace.replay import Hop, Note, Replay, Stream


@dataclass(frozen=True, slots=True)
class Context:
    tree: Tree
    replay: Replay
    chain: tuple[Hop, ...] = ()  # the lines that led here; the last is the current command's
    cwd: str = ""
    env: Mapping[str, str] = field(default_factory=dict)
    stdin: Stream | None = None
    stdout: Stream | None = None
    handed: Callable[[str], Answer | None] | None = None  # see Call.handed
    version: str = ""  # see Call.version
    tested: bool = False  # a condition reads the status, so an unknown program may go either way
    dead: Note | None = None  # why this code cannot execute; it is walked only to be reported
    active: tuple[Hashable, ...] = ()

    @property
    def place(self) -> Place:
        return self.chain[-1].place

    def but(self, **changes: Any) -> "Context":
        return replace(self, **changes)

    def via(self, place: Place) -> "Context":
        """Add a hop to the evidence, such as the line of a make target."""
        if self.chain and self.place == place:
            return self
        return replace(self, chain=(*self.chain, Hop(place)))

    def cd(self, folder: str) -> "Context":
        """Outside the repository, or in a computed folder, `cwd` holds COMPUTED."""
        moved = join(self.cwd, folder)
        return replace(self, cwd=COMPUTED if moved is None else moved)

    def with_env(self, values: Mapping[str, str]) -> "Context":
        return replace(self, env={**self.env, **values}) if values else self

    def enter(self, key: Hashable) -> "Context | None":
        """Guard against cycles: None when `key` is already being followed further up."""
        return None if key in self.active else replace(self, active=(*self.active, key))

    def run(self, argv: Sequence[str]) -> int:
        """Run one program with no shell."""
        from harness.trace.dispatch import dispatch

        return dispatch(self, list(argv))

    def shell(
        self,
        script: str,
        place: Place,
        args: Sequence[str] = (),
        *,
        options: str = "",
        lines: bool = True,
    ) -> int:
        """Run a script in a new shell. `options` are its flags, as in "-eu -o pipefail".

        `place` is where its first line stands. Without `lines`, all of it stands on that line.
        `args` are $1 and on.
        """
        from harness.trace.shell.interpreter import run_script

        return run_script(self, script, place, args, options=options, lines=lines)

    def capture(self, script: str, place: Place) -> str:
        """What a script prints, as in `$(script)`; it may hold COMPUTED."""
        output = Stream()
        self.but(stdout=output, handed=None).shell(script, place, lines=False)
        return output.text.rstrip("\n")

    def choose(self, question: str) -> bool:
        """A condition known only at run time. Both answers are tried in turn."""
        return self.dead is not None or self.replay.choose(self.place, question)

    def swallow(self, status: int, place: Place, why: str, fix: str) -> int:
        """Turn a status into 0, as make's `-` prefix does, and say so if that hid a failure."""
        if status:
            self.replay.swallowed(Note(place, why, fix))
        return 0

    def opaque(self, why: str, mentions: str | None = None) -> int:
        """Something runs here that cannot be followed, so any tool may hide behind it.

        With `mentions`, only the tools and scripts that this text names may.
        """
        from harness.trace.dispatch import meet_opaque

        return meet_opaque(self, why, mentions)

    def broken(self, why: str) -> int:
        """The script or target named here does not exist, so the command fails."""
        if self.dead is None:
            self.replay.broken.append(Note(self.place, why))
        return 127

    @property
    def rewrites(self) -> int:
        """How often a failing check has rewritten files so far. pre-commit watches this."""
        return self.replay.world.rewrites
