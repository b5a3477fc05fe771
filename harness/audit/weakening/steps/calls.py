"""What became of each call that could fail a pull request at the base."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.audit.changes import Level
from harness.audit.leaks import Way, leak
from harness.audit.steps import StepCall, leak_of
from harness.audit.weakening.losses import listed
from harness.audit.weakening.sides import Sides
from harness.audit.weakening.steps.other_routes import OtherRoutes, conditions
from harness.audit.weakening.steps.pairs import Pairs, carried
from harness.errors import Place
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.tools.spec_registry import specs
from harness.trace.replay import Note, shown
from harness.trace.runners.common import PRE_COMMIT_CONFIGS
from harness.trace.step_words import among, says_check

_NO_OP = lazy(r"""(- )?(["']?[\w:.-]+["']?: +)?["'@]?(echo|printf|true|:|exit 0)(?![\w-]).*""")
_LAYOUT = lazy(r"|#.*|(- )?(name: .*|run: [|>]-?)")


class Loss(NamedTuple):
    level: Level
    name: str
    message: str  # with {} for the name
    place: Place
    token: str = ""


def losses(sides: Sides, pairs: Pairs, after: Sequence[StepCall]) -> Iterator[Loss]:
    taken = {new for _, new in pairs}
    unpaired = (call for call in after if call not in taken)
    added = [call for call in unpaired if not call.chore and not leak_of(sides.head.tree, call)]
    for old, new in pairs:
        if not (old.chore or old.step.off or leak_of(sides.base.tree, old)):
            yield from _Comparison(sides, old, new, after, added).losses()


class _Comparison(NamedTuple):
    sides: Sides
    old: StepCall
    new: StepCall | None
    after: Sequence[StepCall]
    added: Sequence[StepCall]  # the checks that only the head has

    @property
    def others(self) -> OtherRoutes:
        return OtherRoutes(self.sides, self.old, self.after)

    def losses(self) -> Iterator[Loss]:
        if not self.new:
            yield from self._gone()
        elif note := leak_of(self.sides.head.tree, self.new):
            yield self._cannot_fail(self.new, note)
        else:
            yield from self._new_options(self.new)
            yield from self._runs_less_often(self.new)

    def _loss(self, level: Level, message: str, blamed: Place | None = None) -> Loss:
        old, now = self.old, self.new.way.chain if self.new else ()
        tool = "".join(check.tool for check in old.route.command.checks[:1])
        place = self.sides.culprit(tool, blamed or (self.new or old).way.place, now, old.way.chain)
        if not self.sides.moved(place.file):
            place = Place(place.file)  # a deleted file is one cause
        token = f"step:{old.way.chain[0].file}:{old.route.job}:{old.label}"
        return Loss(level, old.label, message.replace(COMPUTED, "…"), place, token)

    def _switched_off(self, why: str, blamed: Place | None = None) -> Loss:
        if other := self.others.enforcing(but=self.new):
            message = (
                f"{{}} can no longer fail here, but still can at {other.step.command.chain[-1]}."
            )
            return self._loss("warning", f"{message} {why}", blamed)
        return self._loss(
            "failure", f"{{}} could fail a pull request, and no longer can. {why}", blamed
        )

    def _cannot_fail(self, new: StepCall, note: Note) -> Loss:
        if note.cause == "opaque" and not leak(Way(new.step), None, None):
            message = f"It can no longer be told whether {{}} fails a pull request. {note.why}"
            return self._loss("warning", message, note.place)
        if new.route.command.dead and (heirs := [c for c in self.added if c.step is new.step]):
            return self._replaced(heirs[0])
        return self._switched_off(note.why, note.place)

    def _replaced(self, heir: StepCall) -> Loss:
        return self._loss("warning", f"`{heir.label}` replaces {{}}, and may check less.")

    def _new_options(self, new: StepCall) -> Iterator[Loss]:
        """With no spec, the trace takes a call to fail whatever it is told."""
        if self.old.kind in ("tool", "inline"):
            return
        was, now = _flags(self.old), _flags(new)
        if added := among("passing_flags", sorted(now - was)):
            yield self._switched_off(f"It is given `{shown(added[0])}`.")
        elif not among("checking_flags", now) and (dropped := among("checking_flags", sorted(was))):
            message = f"{{}} loses `{shown(dropped[0])}`, so it may pass whatever it finds."
            yield self._loss("warning", message)
        elif says_check(self.old.label) and not says_check(new.label):
            yield self._replaced(new)

    def _runs_less_often(self, new: StepCall) -> Iterator[Loss]:
        trigger = new.route.trigger
        if trigger and trigger.paths and (files := self.others.filtered_out(new)):
            message = f"The path filter now skips {{}} for a change to {listed(files)}."
            yield self._loss("failure", message, trigger.paths_place)
        if (assumed := conditions(new)) and not conditions(self.old):
            yield self._loss("warning", f"A new condition can skip {{}}. {assumed[0]}")

    def _gone(self) -> Iterator[Loss]:
        old = self.old
        if (old.wraps and old.kind == "script") or self.others.has_copy():
            return
        refused = (route.command for route in self.sides.head.trace.routes if not route.trigger)
        if broken := next((c for c in refused if c.chain[0].file == old.way.chain[0].file), None):
            yield self._switched_off(broken.why, broken.chain[-1])
        elif any(map(self._became_no_op, old.way.chain)):
            yield self._switched_off("What stands in its place checks nothing.")
        elif old.kind == "inline" and self._is_still_written():
            yield self._switched_off("Its test is still there, but does not end the step.")
        elif old.kind == "tool":
            yield from self._tool_gone()
        elif heirs := [c for c in self.added if _is_plain_check(c) or not _is_plain_check(old)]:
            yield self._loss("notice", f"`{heirs[0].label}` replaces {{}}.")
        else:
            yield self._loss("warning", "This removes {}, which could fail a pull request.")

    def _tool_gone(self) -> Iterator[Loss]:
        known = specs(self.sides.base.tree)
        spec = known[self.old.name]
        roles = {known[call.name].role for call in self.added if call.kind == "tool"}
        if spec.role in roles or not any(self.others.checked_files()):
            return  # another tool does its job, or its files went with it
        other = self.others.enforcing(but=None)
        if other and self.sides.touched(other.way.place):
            return  # two calls are merged
        # `pytest --collect-only` is a new call, but one that the spec knows to check nothing.
        heirs = [
            call for call in self.added if call.kind == "tool" or call.name not in spec.programs
        ]
        loss = self._switched_off("The call is removed.")
        if self.others.calls and not self.others.surely_checked():
            # Like a matrix entry: the tool still runs, and no file is known to be left out.
            yield self._loss("warning", "This removes one of the calls of {}.")
        elif loss.level == "failure" and heirs:
            yield self._replaced(heirs[0])
        else:
            yield (
                loss._replace(level="warning")
                if loss.place.file.endswith(PRE_COMMIT_CONFIGS)
                else loss
            )

    def _is_still_written(self) -> bool:
        old = self.old
        steps = (r.script for r in self.sides.head.trace.routes if r.job == old.route.job)
        return any(script and set(old.args) < set(script.text.split()) for script in steps)

    def _became_no_op(self, place: Place) -> bool:
        """Whether a line of the base is commented out, or replaced by such as `echo`."""
        change = self.sides.by_old.get(place.file)
        if not change or not change.new or carried(self.sides, place):
            return False
        hunk = next(hunk for hunk in change.hunks if place.line in hunk.old)
        places = {Place(change.new, number) for number in hunk.new}
        if any(places.intersection(call.way.chain) for call in self.added):
            return False
        lines, was = list(map(self.sides.head.tree.line, places)), self.sides.base.tree.line(place)
        if any(line.startswith("#") and line.endswith(was) for line in lines):
            return True
        code = [line for line in lines if not _LAYOUT.fullmatch(line)]
        return bool(code) and all(map(_NO_OP.fullmatch, code))


def _is_plain_check(call: StepCall) -> bool:
    """As against a build, or a program whose name tells nothing."""
    return call.kind == "tool" or (call.kind != "inline" and says_check(call.label))


def _flags(call: StepCall) -> set[str]:
    """`--exit-code 0` is also read as `--exit-code=0`."""
    return {*call.args, *map("=".join, zip(call.args, call.args[1:], strict=False))}
