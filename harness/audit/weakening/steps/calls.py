"""What became of each call that could fail a pull request at the base."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.audit.changes import Level
from harness.audit.leaks import Way, leak
from harness.audit.step_words import among, says_check
from harness.audit.steps import StepCall, leak_of
from harness.audit.weakening.losses import listed
from harness.audit.weakening.sides import Sides
from harness.audit.weakening.steps.pairs import carried, environment, pair, spelling
from harness.errors import Place
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.tools.spec_registry import specs
from harness.trace.replay import Note, shown

_NO_OP = lazy(r"""(- )?(["']?[\w:.-]+["']?: +)?["'@]?(echo|printf|true|:|exit 0)(?![\w-]).*""")
_LAYOUT = lazy(r"|#.*|(- )?(name: .*|run: [|>]-?)")
_RUN_TIME = lazy(r"\b(vars|secrets|env|needs|steps)\.")
_NO_LONGER = "{} could fail a pull request, and no longer can."


class Loss(NamedTuple):
    level: Level
    name: str
    message: str  # with {} for the name
    place: Place
    token: str


class CallComparison:
    def __init__(self, sides: Sides, before: Sequence[StepCall], after: Sequence[StepCall]) -> None:
        self.sides, self.before, self.after = sides, before, after
        self.pairs = pair(sides, before, after)
        taken = set(self.pairs.values())
        fresh = (call for index, call in enumerate(after) if index not in taken)
        self.fresh = [call for call in fresh if not call.chore and not self._leak(call)]

    def losses(self) -> Iterator[Loss]:
        for index, old in enumerate(self.before):
            if old.chore or old.step.off or leak_of(self.sides.base.tree, old):
                continue
            if index not in self.pairs:
                yield from self._gone(old)
            elif note := self._leak(new := self.after[self.pairs[index]]):
                yield self._muted(old, new, note)
            else:
                yield from self._edited(old, new)

    def _leak(self, call: StepCall) -> Note | None:
        return leak_of(self.sides.head.tree, call)

    def _loss(
        self, level: Level, old: StepCall, message: str, blamed: Place, new: StepCall | None = None
    ) -> Loss:
        tool = "".join(check.tool for check in old.route.command.checks[:1])
        place = self.sides.culprit(tool, blamed, new.way.chain if new else (), old.way.chain)
        token = f"step:{old.way.chain[0].file}:{old.route.job}:{old.label}"
        return Loss(level, old.label, message.replace(COMPUTED, "…"), place, token)

    def _switched_off(
        self, old: StepCall, why: str, at: Place, new: StepCall | None = None
    ) -> Loss:
        if other := self._still_enforced(old, new):
            message = f"{{}} can no longer fail here, but still can at {other.way.place}. {why}"
            return self._loss("warning", old, message, at, new)
        return self._loss("failure", old, f"{_NO_LONGER} {why}", at, new)

    def _muted(self, old: StepCall, new: StepCall, note: Note) -> Loss:
        if note.cause == "opaque" and not leak(Way(new.step), None, None):
            message = f"It can no longer be told whether {{}} fails a pull request. {note.why}"
            return self._loss("warning", old, message, note.place, new)
        if new.route.command.dead and (heirs := [c for c in self.fresh if c.step is new.step]):
            message = f"{{}} no longer runs, and `{heirs[0].label}` may not stand in for it."
            return self._loss("warning", old, message, note.place, new)
        return self._switched_off(old, note.why, note.place, new)

    def _edited(self, old: StepCall, new: StepCall) -> Iterator[Loss]:
        """The call can fail as far as the trace can tell, but may have been told not to."""
        place = new.way.place
        if old.kind not in ("tool", "inline"):
            was, now = _flags(old), _flags(new)
            if added := among("passing_flags", sorted(now - was)):
                yield self._switched_off(old, f"It is given `{shown(added[0])}`.", place, new)
            elif not among("checking_flags", now) and (dropped := among("checking_flags", was)):
                message = f"{{}} loses `{shown(min(dropped))}`, so it may pass whatever it finds."
                yield self._loss("warning", old, message, place, new)
            elif says_check(old.label) and not says_check(new.label):
                yield self._loss("warning", old, f"{{}} is replaced by `{new.label}`.", place, new)
        trigger = new.route.trigger
        if trigger and trigger.paths_place and (files := self._filtered_out(old, new)):
            message = f"The path filter now skips {{}} for a change to {listed(files)}."
            yield self._loss("failure", old, message, trigger.paths_place, new)
        if (conditions := _conditions(new)) and not _conditions(old):
            message = f"{{}} now runs only under a condition. {conditions[0]}"
            file, _, line = conditions[0].rpartition(" (")[2].removesuffix(").").rpartition(":")
            yield self._loss("warning", old, message, Place(file, int(line)), new)

    def _filtered_out(self, old: StepCall, new: StepCall) -> list[str]:
        was, now = old.route.trigger, new.route.trigger
        if (
            not was
            or not now
            or not now.paths
            or (was.paths, was.ignores) == (now.paths, now.ignores)
        ):
            return []
        others = {
            each.route.trigger for each in self._alike(old) if spelling(each) == spelling(new)
        }
        files = (path for path in self.sides.head.tree.files if path in self.sides.base.tree)
        skipped = [f for f in files if not was.skips(f) and all(t and t.skips(f) for t in others)]
        if old.kind == "tool" and specs(self.sides.base.tree)[old.name].role != "test":
            return [path for path in self._checked(old) if path in set(skipped)]
        return [path for path in skipped if not among("prose", [path])]

    def _gone(self, old: StepCall) -> Iterator[Loss]:
        at, head = old.way.place, self.sides.head
        if (old.wraps and old.kind == "script") or any(
            _is_copy(old, each) for each in self._alike(old)
        ):
            return
        unread = (r.command for r in head.trace.routes if not r.trigger)
        if broken := next((c for c in unread if c.chain[0].file == old.way.chain[0].file), None):
            yield self._switched_off(old, broken.why, broken.chain[-1])
        elif self._is_no_op(old):
            yield self._switched_off(old, "What stands in its place checks nothing.", at)
        elif old.kind == "tool":
            yield from self._tool_gone(old)
        elif heirs := [c for c in self.fresh if _is_plain_check(c) or not _is_plain_check(old)]:
            yield self._loss("notice", old, f"{{}} is replaced by `{heirs[0].label}`.", at)
        else:
            yield self._loss("warning", old, "{} could fail a pull request, and is removed.", at)

    def _tool_gone(self, old: StepCall) -> Iterator[Loss]:
        at, known = old.way.place, specs(self.sides.base.tree)
        if not any(True for _ in self._checked(old)):
            return  # its files went with it
        if known[old.name].role in {known[c.name].role for c in self.fresh if c.kind == "tool"}:
            return
        if self.fresh:
            message = (
                f"{{}} is removed, and the new `{self.fresh[0].label}` may not stand in for it."
            )
            yield self._loss("warning", old, message, at)
        else:
            loss = self._switched_off(old, "No step runs it.", at)
            is_hook = loss.place.file.endswith((".pre-commit-config.yaml", "prek.toml"))
            yield loss._replace(level="warning") if is_hook else loss

    def _is_no_op(self, old: StepCall) -> bool:
        """Whether a line of its route is commented out, or replaced by such as `echo`."""
        base, head = self.sides.base.tree, self.sides.head.tree
        for place in old.way.chain:
            change = self.sides.by_old.get(place.file)
            if not change or not change.new or carried(self.sides, place):
                continue
            hunk = next(hunk for hunk in change.hunks if place.line in hunk.old)
            lines = [head.line(Place(change.new, number)) for number in hunk.new]
            code = [line for line in lines if not _LAYOUT.fullmatch(line)]
            used = {hop for call in self.fresh for hop in call.way.chain}
            if any(Place(change.new, number) in used for number in hunk.new):
                continue
            if code and all(map(_NO_OP.fullmatch, code)):
                return True
            if any(line.startswith("#") and line.endswith(base.line(place)) for line in lines):
                return True
        return False

    def _alike(self, old: StepCall) -> list[StepCall]:
        """The head's calls of the same program that fail a pull request as often as this did."""
        calls = (call for call in self.after if call.name == old.name and not self._leak(call))
        sure = (call for call in calls if _conditions(old) or not _conditions(call))
        return [call for call in sure if old.route.restricted or not call.route.restricted]

    def _still_enforced(self, old: StepCall, new: StepCall | None) -> StepCall | None:
        others = [call for call in self._alike(old) if call is not new]
        if old.kind != "tool":
            same = (call for call in others if spelling(call) == spelling(old))
            return next((call for call in same if _filter(call) in ((), _filter(old))), None)
        for path in self._checked(old):
            if all(_misses(call, path) for call in others):
                return None
        return next(iter(others), None)

    def _checked(self, old: StepCall) -> Iterator[str]:
        """The files, still there, in which a known tool's findings failed at the base."""
        tree = self.sides.base.tree
        for path in filter(specs(tree)[old.name].handles, tree.files):
            if self.sides.moved(path) and not _misses(old, path):
                yield self.sides.moved(path) or path


def _is_plain_check(call: StepCall) -> bool:
    """As against a build, or a program whose name tells nothing."""
    return call.kind == "tool" or (call.kind != "inline" and says_check(call.label))


def _misses(call: StepCall, path: str) -> bool:
    note = leak(call.way, path, None)
    return bool(note and note.cause != "opaque")


def _is_copy(old: StepCall, new: StepCall) -> bool:
    """The same call in another leg of a matrix, or in another job."""
    if len({(c.way.place.file, c.route.step, c.route.command.source) for c in (old, new)}) == 1:
        return True
    return len({(spelling(c), environment(c), _filter(c)) for c in (old, new)}) == 1


def _filter(call: StepCall) -> tuple[str, ...]:
    return call.route.trigger.paths if call.route.trigger else ()


def _conditions(call: StepCall) -> list[str]:
    """Those that an ordinary pull request may or may not meet."""
    return [text for text in call.route.conditions if _RUN_TIME.search(text)]


def _flags(call: StepCall) -> set[str]:
    """`--exit-code 0` is also read as `--exit-code=0`."""
    return {*call.args, *map("=".join, zip(call.args, call.args[1:], strict=False))}
