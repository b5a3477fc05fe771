"""A route: one way from a trigger to a command, and whether a failure gets back."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from harness.errors import Place
from harness.tools.base import Reaction
from harness.trace.exploration import Effect, Exploration
from harness.trace.replay import Note, TracedCommand, Violation
from harness.trace.workflow.triggers import Trigger


class Gate(NamedTuple):
    fails: bool | None  # None: cannot be told
    blame: Note | None = None
    assumptions: tuple[str, ...] = ()  # under which a later step raises the failure


class Script(NamedTuple):
    """A `run:` step, as GitHub would start it."""

    text: str
    shell: str
    folder: str
    env: Mapping[str, str] = {}


def unchanged(effect: Effect) -> Gate:
    return Gate(effect.fails, effect.blame)


class Route:
    def __init__(
        self,
        command: TracedCommand,
        exploration: Exploration | None = None,
        onward: Callable[[Effect], Gate] = unchanged,  # from the step's end to the pull request
        *,
        off: Note | None = None,
    ) -> None:
        self.command = command
        self.exploration = exploration
        self.off = off or command.dead  # why it does not run on pull requests
        self.rejected: Note | None = None  # why GitHub would not start its workflow
        self.restricted = ""  # why pull requests from forks skip it, though others run it
        self.trigger: Trigger | None = None
        self.job = ""  # the name of its check on GitHub
        self.step = ""  # the step's name
        self.script: Script | None = None
        self.uses = ""  # the action or workflow that its step or job calls
        self.inputs: Mapping[str, str] = {}  # what it passes under `with`
        self.required: Callable[[], bool | None] = lambda: None
        self.conditions: tuple[str, ...] = ()
        self.earlier: Sequence[Route] = ()  # the tool calls before it in the same job
        self._onward = onward
        self._gates: list[tuple[Reaction, dict[str, bool], Gate]] = []

    def settle(self) -> None:
        """A plain program is first taken for dead if the first run misses it. Make sure."""
        if self.exploration and self.command.dead and self.off is self.command.dead:
            self.exploration.finish()
            here = (c for c in self.exploration.commands.values() if c.site == self.command.site)
            self.command = next(here, self.command)
            self.off = self.command.dead

    def assumptions(self) -> list[str]:
        inside = self.exploration.assumptions(self.command) if self.exploration else []
        later = (text for _, _, gate in self._gates for text in gate.assumptions)
        return list(dict.fromkeys([*self.conditions, *inside, *later, *self._trusted()]))

    def _trusted(self) -> list[str]:
        """A program with no spec might only print its findings."""
        command, name = self.command, "".join(self.command.argv[:1])
        if command.no_spec:
            return [f"{name} exits non-zero on findings. No spec in .harness/tools/ says so."]
        if self.exploration and (command.followed or command.kind == "step"):
            every = self.exploration.commands.values()
            inner = [each for each in every if not name or ("script", name) in each.within]
            judged = any(each.kind in ("tool", "guard") for each in inner)
            if not judged and any(each.no_spec for each in inner):
                return [f"The programs in {name or 'the step'} exit non-zero on findings."]
        return []

    def gate(self, reaction: Reaction = Reaction.FAILS, path: str | None = None) -> Gate:
        """Whether the pull request fails when this command reacts so to a violation in `path`."""
        gate = self._gate(reaction, path)
        return Gate(None, self.rejected) if self.rejected and gate.fails is not False else gate

    def _gate(self, reaction: Reaction, path: str | None) -> Gate:
        if self.off:
            return Gate(None if self.off.cause == "opaque" else False, self.off)
        if not self.exploration:
            return Gate(True)
        for seen, consulted, gate in self._gates:
            if seen is reaction and all(
                Violation(path).within(s) == a for s, a in consulted.items()
            ):
                return gate
        violation = Violation(path)
        gate = self._onward(self.exploration.effect(self.command, reaction, violation))
        self._gates.append((reaction, violation.consulted, gate))
        return gate


class TracedJob(NamedTuple):
    """A job of a workflow, with what the later jobs make of its result."""

    id: str
    place: Place
    legs: Sequence[Any]  # each one's `matrix` context
    routes: Sequence[Route]  # with those of a workflow that it calls
    upstream: Sequence[str]  # the jobs that it waits for, directly or not
    # The ids of the later jobs that fail when this one ends in "failure", or is "skipped".
    fails_later: Callable[[str], set[str]]
