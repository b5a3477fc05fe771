"""Replay one step under the answers to its run-time conditions, clean and with a violation."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from harness.errors import Place
from harness.tools.base import Reaction
from harness.trace.replay import (
    MAX_COMMANDS,
    Fault,
    Note,
    Question,
    Replay,
    TooLong,
    TracedCommand,
    Violation,
    World,
    unfollowed,
)

MAX_RUNS = 200
Program = Callable[[Replay], int]


class Run(NamedTuple):
    status: int
    replay: Replay


class Effect(NamedTuple):
    """What a violation does to a step."""

    fails: bool | None
    blame: Note | None
    world: World


class Exploration:
    """Each condition is tried both ways once, which is linear where all paths would not be."""

    def __init__(self, program: Program, world: World, place: Place, *, thorough: bool = True):
        self._program, self._world, self._place = program, world, place
        self._usual: dict[Question, bool] = {}  # answers without which a clean run fails
        self._effects: dict[Hashable, Effect] = {}
        self._tried: set[tuple[Question, bool]] = set()
        self._todo: list[dict[Question, bool]] = [{}]
        self._witness: dict[Hashable, Run] = {}
        self.runs: list[Run] = []
        self.green: list[Run] = []
        self.commands: dict[Hashable, TracedCommand] = {}
        self._live: frozenset[Hashable] | None = None  # the keys of those that execute
        self.complete = True
        self._explore(self._enough if thorough else lambda: bool(self.runs))
        if not thorough:
            self._todo.clear()

    def _enough(self) -> bool:
        """Other answers can wait, unless they may reach a check or affect a later step."""
        if not self.green or any(run.replay.hands_on for run in self.runs):
            return False
        return all(ghost.kind in ("program", "guard") for ghost in self._ghosts())

    def _ghosts(self) -> list[TracedCommand]:
        """The commands that no run so far has executed."""
        live = {command.site for command in self.commands.values() if not command.dead}
        return [each for each in self.runs[0].replay.commands.values() if each.site not in live]

    def finish(self) -> None:
        self._explore(lambda: False)

    def _explore(self, enough: Callable[[], bool]) -> None:
        if not self._todo:
            return
        self._live = None
        while self._todo and self.complete and not enough():
            pinned = self._todo.pop(0)
            if pinned and next(reversed(pinned.items())) in self._tried:
                continue
            spent = sum(run.replay.ticks for run in self.runs)
            self.complete = len(self.runs) < MAX_RUNS and spent < MAX_COMMANDS
            if self.complete:
                self._try(pinned)
        self.commands = {key: command for key, command in self.commands.items() if not command.dead}
        for ghost in self._ghosts():
            settled = self.complete or (ghost.dead and ghost.dead.certain)
            self.commands[ghost.key] = ghost if settled else ghost._replace(dead=self._too_many)

    @property
    def _too_many(self) -> Note:
        why = "The step has more run-time conditions than the trace can try."
        return Note(self._place, why, "Give the check a step of its own.", "opaque")

    def _try(self, pinned: dict[Question, bool]) -> None:
        self.runs.append(run := self._play(pinned, ghosts=not self.runs))
        self.green += [] if run.status else [run]
        for key, command in run.replay.commands.items():
            before = self._witness.get(key)
            if not command.dead and (not before or (before.status and not run.status)):
                self.commands[key], self._witness[key] = command, run
        asked = list(run.replay.asked.items())
        self._tried.update(asked)
        free = [q for q, _ in asked if q not in pinned and q not in self._usual]
        if run.status and free:
            # A guard stopped the script: from now on, answer it the other way.
            self._usual[free[-1]] = not run.replay.asked[free[-1]]
            self._todo.insert(0, {**pinned, free[-1]: self._usual[free[-1]]})
            self._tried.discard((free[-1], self._usual[free[-1]]))
        for index, (question, answer) in enumerate(asked):
            if (question, not answer) not in self._tried:
                self._todo.append({**dict(asked[:index]), question: not answer})

    def _play(
        self,
        answers: Mapping[Question, bool],
        fault: Fault | None = None,
        violation: Violation | None = None,
        *,
        ghosts: bool = False,
    ) -> Run:
        world = self._world.copy()
        world.violation = violation or world.violation
        replay = Replay(world, {**self._usual, **answers}, fault, ghosts=ghosts)
        try:
            return Run(self._program(replay), replay)
        except (TooLong, RecursionError):
            why = f"The step runs more than {MAX_COMMANDS:,} commands, or nests them too deeply."
            replay.doubts[Question(self._place, why)] = None
            self.complete = False
            return Run(int(replay.record(unfollowed((self._place,), why))), replay)

    @property
    def reds(self) -> set[frozenset[tuple[Question, bool]]]:
        """The answers under which the step fails."""
        self.finish()
        return {frozenset(run.replay.asked.items()) for run in self.runs if run.status}

    def assumptions(self, command: TracedCommand) -> list[str]:
        """The conditions under which the step would pass without reaching this command."""
        if command.key not in self._witness:
            return []
        asked = self._witness[command.key].replay.asked
        if not asked:
            return []
        self.finish()
        found: list[str] = []
        for run in self.green:
            if all(c.site != command.site or c.dead for c in run.replay.commands.values()):
                answers = run.replay.asked
                for question, answer in asked.items():
                    if answers.get(question, answer) != answer:
                        holds = "holds" if answer else "does not hold"
                        found.append(f"At run time, `{question.text}` {holds} ({question.place}).")
                        break
        return found

    def effect(self, command: TracedCommand, reaction: Reaction, violation: Violation) -> Effect:
        if reaction is Reaction.REWRITES:
            return self._effect(command, reaction, violation)
        if (key := (command.key, reaction)) not in self._effects:
            self._effects[key] = self._effect(command, reaction, violation)
        return self._effects[key]

    def _effect(self, command: TracedCommand, reaction: Reaction, violation: Violation) -> Effect:
        clean = self._witness[command.key]
        if self._live is None:
            self._live = frozenset(key for key, each in self.commands.items() if not each.dead)
        fault = Fault(command, reaction, self._live)
        status, replay = self._with_fault(clean, fault, violation)
        fresh = [q for q in replay.asked if q in replay.doubts or q not in clean.replay.asked]
        if len(fresh) > MAX_RUNS:
            return Effect(None, self._too_many, replay.world)
        for question in fresh:
            other = {**replay.asked, question: not replay.asked[question]}
            if bool(self._play(other, fault, violation).status) != bool(status):
                return Effect(None, _depends_on(question), replay.world)
        if cut := next((q for q in replay.doubts if q not in replay.asked), None):
            return Effect(None, Note(cut.place, cut.text, "", "opaque"), replay.world)
        if status and clean.status and (replay.blame or reaction is not Reaction.FAILS):
            why = "The step seems to fail with or without a violation."
            return Effect(None, Note(self._place, why, "", "opaque"), replay.world)
        if status and (doubt := self._dropped_elsewhere(clean, fault, violation)):
            return Effect(None, doubt, replay.world)
        return Effect(bool(status), replay.blame, replay.world)

    def _with_fault(self, clean: Run, fault: Fault, violation: Violation) -> Run:
        """A shortened replay counts only if it fails, and meets nothing new on the way."""
        usual = clean.replay
        if usual.tasks and not clean.status and fault.reaction is Reaction.FAILS:
            short = fault._replace(tasks=usual.tasks, position=usual.position(fault.command))
            run = self._play(usual.asked, short, violation)
            met = run.replay
            new = [key for key in met.commands if key not in usual.commands]
            new += [question for question in met.asked if question not in usual.asked]
            if not met.shortened or (run.status and met.fired and not new):
                return run
        return self._play(usual.asked, fault, violation)

    def _dropped_elsewhere(self, clean: Run, fault: Fault, violation: Violation) -> Note | None:
        """Another answer may reach the check and lose its failure, as by a `set +e`."""
        if not clean.replay.asked:
            return None
        self.finish()
        for run in self.green:
            reached = run.replay.commands.get(fault.command.key)
            if run is clean or not reached or reached.dead:
                continue
            if not self._with_fault(run, fault, violation).status:
                return _depends_on(_parting(clean, run))
        return None if self.complete else self._too_many


def _parting(first: Run, second: Run) -> Question:
    """The first question that two runs answer differently."""
    asked, other = first.replay.asked, second.replay.asked
    return next((q for q in asked if other.get(q, asked[q]) != asked[q]), next(iter(asked)))


def _depends_on(question: Question) -> Note:
    why = f"Whether the step fails depends on `{question.text}` at run time."
    return Note(question.place, why, "Let the tool's own exit status end the step.", "opaque")
