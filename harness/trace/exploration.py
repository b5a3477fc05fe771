"""Replay one step under the answers to its run-time conditions, clean and with a violation."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from harness.errors import Place
from harness.tools.base import Reaction
from harness.trace.replay import (
    MAX_COMMANDS,
    Fault,
    Met,
    Note,
    Question,
    Replay,
    TooLong,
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
        self.runs: list[Run] = []
        self.complete = True
        if thorough:
            self._explore()
        else:
            self.runs.append(self._play({}, ghosts=True))
        self.green = [run for run in self.runs if not run.status]
        self.met: dict[Hashable, Met] = {}
        self._witness: dict[Hashable, Run] = {}
        for run in self.green + self.runs:
            for key, met in run.replay.met.items():
                if not met.dead and key not in self.met:
                    self.met[key], self._witness[key] = met, run
        live = {met.chain for met in self.met.values()}
        for key, met in self.runs[0].replay.met.items():
            if met.dead and met.chain not in live:
                self.met[key] = met if self.complete else met._replace(dead=self._too_many())

    def _too_many(self) -> Note:
        why = f"The step has more run-time conditions than the {MAX_RUNS} that are tried."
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
            return Run(int(replay.meet(Met("opaque", (self._place,), (why,), why=why))), replay)

    def _explore(self) -> None:
        tried: set[tuple[Question, bool]] = set()
        todo: list[dict[Question, bool]] = [{}]
        while todo and self.complete:
            pinned = todo.pop(0)
            if pinned and next(reversed(pinned.items())) in tried:
                continue
            if len(self.runs) >= MAX_RUNS:
                self.complete = False
                return
            self.runs.append(run := self._play(pinned, ghosts=not self.runs))
            asked = list(run.replay.asked.items())
            tried.update(asked)
            free = [q for q, _ in asked if q not in pinned and q not in self._usual]
            if run.status and free:
                # A guard stopped the script: from now on, answer it the other way.
                self._usual[free[-1]] = not run.replay.asked[free[-1]]
                todo.insert(0, {**pinned, free[-1]: self._usual[free[-1]]})
                tried.discard((free[-1], self._usual[free[-1]]))
            for index, (question, answer) in enumerate(asked):
                if (question, not answer) not in tried:
                    todo.append({**dict(asked[:index]), question: not answer})

    @property
    def reds(self) -> set[frozenset[tuple[Question, bool]]]:
        """The answers under which the step fails."""
        return {frozenset(run.replay.asked.items()) for run in self.runs if run.status}

    def assumptions(self, met: Met) -> list[str]:
        """The conditions under which the step would pass without reaching this command."""
        if met.key not in self._witness:
            return []
        asked = self._witness[met.key].replay.asked
        found: dict[str, None] = {}
        for run in self.green:
            if all(other.chain != met.chain or other.dead for other in run.replay.met.values()):
                answers = run.replay.asked
                for question, answer in asked.items():
                    if answers.get(question, answer) != answer:
                        outcome = "holds" if answer else "does not hold"
                        found[f"At run time, `{question.text}` {outcome} ({question.place})."] = (
                            None
                        )
                        break
        return list(found)

    def effect(self, met: Met, reaction: Reaction, violation: Violation) -> Effect:
        if reaction is Reaction.REWRITES:
            return self._effect(met, reaction, violation)
        if (key := (met.key, reaction)) not in self._effects:
            self._effects[key] = self._effect(met, reaction, violation)
        return self._effects[key]

    def _effect(self, met: Met, reaction: Reaction, violation: Violation) -> Effect:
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
