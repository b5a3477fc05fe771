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
)

MAX_RUNS = 48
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
        self.met: dict[Hashable, TracedCommand] = {}
        self.complete = True
        self._explore(self._enough if thorough else lambda: bool(self.runs))
        if not thorough:
            self._todo.clear()

    def _enough(self) -> bool:
        """Other answers can wait, unless they may reach a check or affect a later step."""
        if not self.green or any(run.replay.hands_on for run in self.runs):
            return False
        live = {met.site for met in self.met.values() if not met.dead}
        ghosts = (met for met in self.runs[0].replay.met.values() if met.site not in live)
        return all(met.kind in ("program", "guard") for met in ghosts)

    def finish(self) -> None:
        self._explore(lambda: False)

    def _explore(self, enough: Callable[[], bool]) -> None:
        if not self._todo:
            return
        while self._todo and self.complete and not enough():
            pinned = self._todo.pop(0)
            if pinned and next(reversed(pinned.items())) in self._tried:
                continue
            spent = sum(run.replay.commands for run in self.runs)
            self.complete = len(self.runs) < MAX_RUNS and spent < MAX_COMMANDS
            if self.complete:
                self._try(pinned)
        live = {met.site for met in self.met.values() if not met.dead}
        self.met = {key: met for key, met in self.met.items() if not met.dead}
        for key, met in self.runs[0].replay.met.items():
            if met.site not in live:
                self.met[key] = met if self.complete else met._replace(dead=self._too_many())

    def _try(self, pinned: dict[Question, bool]) -> None:
        self.runs.append(run := self._play(pinned, ghosts=not self.runs))
        self.green += [] if run.status else [run]
        for key, met in run.replay.met.items():
            before = self._witness.get(key)
            if not met.dead and (not before or (before.status and not run.status)):
                self.met[key], self._witness[key] = met, run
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

    def _too_many(self) -> Note:
        why = "The step has more run-time conditions than are tried."
        return Note(self._place, why, "Give the check a step of its own.", "opaque")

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
            return Run(
                int(replay.meet(TracedCommand("opaque", (self._place,), (why,), why=why))), replay
            )

    @property
    def reds(self) -> set[frozenset[tuple[Question, bool]]]:
        """The answers under which the step fails."""
        self.finish()
        return {frozenset(run.replay.asked.items()) for run in self.runs if run.status}

    def assumptions(self, met: TracedCommand) -> list[str]:
        """The conditions under which the step would pass without reaching this command."""
        if met.key not in self._witness:
            return []
        asked = self._witness[met.key].replay.asked
        if asked:
            self.finish()
        found: dict[str, None] = {}
        for run in self.green:
            if all(other.site != met.site or other.dead for other in run.replay.met.values()):
                answers = run.replay.asked
                for question, answer in asked.items():
                    if answers.get(question, answer) != answer:
                        outcome = "holds" if answer else "does not hold"
                        found[f"At run time, `{question.text}` {outcome} ({question.place})."] = (
                            None
                        )
                        break
        return list(found)

    def effect(self, met: TracedCommand, reaction: Reaction, violation: Violation) -> Effect:
        if reaction is Reaction.REWRITES:
            return self._effect(met, reaction, violation)
        if (key := (met.key, reaction)) not in self._effects:
            self._effects[key] = self._effect(met, reaction, violation)
        return self._effects[key]

    def _effect(self, met: TracedCommand, reaction: Reaction, violation: Violation) -> Effect:
        clean = self._witness[met.key]
        fault = Fault(met, reaction, frozenset(k for k, m in self.met.items() if not m.dead))
        status, replay = self._play(clean.replay.asked, fault, violation)
        fresh = [q for q in replay.asked if q in replay.doubts or q not in clean.replay.asked]
        for question in fresh[:MAX_RUNS]:
            other = {**replay.asked, question: not replay.asked[question]}
            if bool(self._play(other, fault, violation).status) != bool(status):
                why = f"Whether the step fails depends on `{question.text}` at run time."
                fix = "Let the tool's own exit status end the step."
                return Effect(None, Note(question.place, why, fix, "opaque"), replay.world)
        if cut := next((q for q in replay.doubts if q not in replay.asked), None):
            return Effect(None, Note(cut.place, cut.text, "", "opaque"), replay.world)
        if status and clean.status and (replay.blame or reaction is not Reaction.FAILS):
            why = "The step seems to fail with or without a violation."
            return Effect(None, Note(self._place, why, "", "opaque"), replay.world)
        return Effect(bool(status), replay.blame, replay.world)
