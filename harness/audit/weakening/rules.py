"""Rules and files that a tool checked at the base, though no constraint lists them.

Both sides' models are asked, so a setting may move or be spelt in another way.
"""

import posixpath
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from harness.audit.assessment import MANY_WAYS, Assessor, Cell
from harness.audit.changes import Change, Level
from harness.audit.leaks import leak
from harness.audit.weakening.enforcement import held
from harness.audit.weakening.losses import listed
from harness.audit.weakening.sides import Sides, tool_cell, tool_ways
from harness.audit.weakening.tool_edits import ToolEdits
from harness.errors import Place, Unreadable
from harness.formats.globs import path_selector
from harness.tools.base import COMPUTED, Undecided
from harness.tools.spec import Spec

_ROLES = ("lint", "types", "security", "format")
_OFF = ("rule-off", "paths-uncovered")
_UNNAMED = ("*", "all")  # as rules, they stand for those that the settings do not name


class Loss(NamedTuple):
    rule: str | None  # None for every rule
    level: Level
    verb: str
    place: Place
    why: str


def changes(sides: Sides) -> Iterator[Change]:
    for spec in sides.tools:
        if spec.role in _ROLES:
            yield from ToolComparison(spec, sides).changes()


class ToolComparison:
    def __init__(self, spec: Spec, sides: Sides) -> None:
        self.spec, self.sides, self.edits = spec, sides, ToolEdits(spec, sides)
        self._asked: dict[object, list[Loss]] = {}

    def changes(self) -> Iterator[Change]:
        found: dict[tuple[Level, str, Place], dict[str, list[Loss]]] = {}
        checked = 0
        for path in self.edits.affected_files():
            was = tool_cell(self.sides.base, self.spec.id, None, path)
            if was.seen or not (was.way and was.way.check and was.way.check.reads(path)):
                continue
            checked += 1
            for loss in self._losses(path, was):
                if (loss.rule, path) not in self._held:
                    found.setdefault(loss[1:4], {}).setdefault(path, []).append(loss)
        for files in found.values():
            yield self._change(files, everywhere=len(files) == checked and self.edits.wide)

    @cached_property
    def _held(self) -> set[tuple[str | None, str | None]]:
        """What a constraint spells out is reported under that constraint."""
        declaring = self.sides.declaring(self.spec.id)
        spots = (spot for each in declaring for spot in held(each, self.sides))
        return {(spot.rule, spot.path) for spot in spots if spot.want.name == self.spec.id}

    def _losses(self, path: str, was: Cell) -> list[Loss]:
        now = tool_cell(self.sides.head, self.spec.id, None, path)
        if now.seen and now.seen.cause in _OFF:
            return self._loss(None, "failure", "no longer checks", was, now)
        if now.seen or self.spec.role == "format":
            return []  # a call that cannot fail is for the finder of steps
        before = self._listing(self.sides.base, path, was)
        after = self._listing(self.sides.head, path, now)
        # One file answers for all that are alike, since hundreds of rules may be in question.
        directives = self.edits.directives(path)
        alike = path if directives else ""
        if before is None or after is None:
            suspects = (*_UNNAMED, *self.edits.words(directives))
            folder, name = posixpath.split(path)
            if name in self.edits.text:
                alike = path
            alike = alike or f"{folder}/*{posixpath.splitext(name)[1]}"
        else:
            suspects = _differing(before, after)
        if (suspects, alike) not in self._asked:
            losses = [loss for rule in suspects for loss in self._judge(rule, path, after or {})]
            # When they are off, any word passes for a lost rule.
            unnamed = [loss for loss in losses if loss.rule in _UNNAMED and before is None]
            self._asked[suspects, alike] = unnamed or losses
        return self._asked[suspects, alike]

    def _listing(self, side: Assessor, path: str, cell: Cell) -> Mapping[str, bool] | None:
        """What the calls that check a file say of their rules; None when one cannot say."""
        ways = tool_ways(side, self.spec.id)
        found: dict[str, bool] = {}
        for way in ways if 1 < len(ways) <= MANY_WAYS else filter(None, [cell.way]):
            if not way.check or leak(way, path, None):
                continue
            try:
                rules = way.check.rules(path)
            except (Undecided, Unreadable):
                rules = None
            if rules is None:
                return None
            found = {**found, **rules, **{rule: True for rule, on in found.items() if on}}
        return found

    def _judge(self, rule: str, path: str, after: Mapping[str, bool]) -> list[Loss]:
        now = tool_cell(self.sides.head, self.spec.id, rule, path)
        if not now.seen:
            return []
        was = tool_cell(self.sides.base, self.spec.id, rule, path)
        if was.seen and was.seen.cause != "opaque":
            return []
        cause = now.seen.cause
        if cause == "opaque":
            if was.seen or not self.edits.removes_words:
                return []
            return self._loss(rule, "warning", "may no longer report", was, now)
        if self._is_replaced(rule, path, after):
            return []
        # Where its default is not known, a rule that is set to warn may well be a new one.
        sure = (cause in _OFF or not was.seen) and not self.edits.upgrades
        verb = "no longer reports" if cause in _OFF else "no longer fails on"
        return self._loss(rule, "failure" if sure else "warning", verb, was, now)

    def _is_replaced(self, rule: str, path: str, after: Mapping[str, bool]) -> bool:
        """By its successor, or by a rule of the same name in a plugin or another tool."""
        name = rule.rpartition("/")[2]
        twins = [other for other, on in after.items() if on and other.rpartition("/")[2] == name]
        successors = filter(None, [*twins, self.spec.replaced_rules.get(rule)])
        spots = [(self.spec.id, each) for each in successors]
        others = [s.id for s in self.sides.tools if s.role == self.spec.role and s.handles(path)]
        spots += [(tool, each) for tool in others for each in (rule, name)]
        return any(not tool_cell(self.sides.head, *spot, path).seen for spot in spots)

    def _loss(self, rule: str | None, level: Level, verb: str, was: Cell, now: Cell) -> list[Loss]:
        assert now.seen
        if self.spec.baselines and path_selector(self.spec.baselines)(now.seen.place.file):
            return []  # its growth is reported
        place = self.sides.culprit(self.spec.id, now.seen.place, now.chain, was.chain)
        return [Loss(rule, level, verb, place, now.seen.why.replace(COMPUTED, "…"))]

    def _change(self, files: dict[str, list[Loss]], everywhere: bool) -> Change:
        first = next(iter(files.values()))[0]
        rules = dict.fromkeys(loss.rule for losses in files.values() for loss in losses)
        unnamed = "the rules that its settings do not name"
        names = list(dict.fromkeys(unnamed if rule in _UNNAMED else rule for rule in rules if rule))
        what = listed(names, "rule") if names else listed(list(files))
        where = f" in {listed(list(files))}" if names and not everywhere else ""
        message = f"{self.spec.name} {first.verb} {what}{where}. {first.why}"
        declaring = self.sides.declaring(self.spec.id)
        name = next((each.id for each in declaring if not each.rules), self.spec.id)
        lost = frozenset(f"{path}:{[loss.rule for loss in files[path]]}" for path in files)
        level = first.level if declaring else "warning"
        return Change(level, name, message, first.place, lost=lost, kind="rules")


def _differing(before: Mapping[str, bool], after: Mapping[str, bool]) -> tuple[str, ...]:
    if before == after:
        return ()
    dropped = [rule for rule, on in before.items() if on and not after.get(rule)]
    turned_off = [rule for rule, on in after.items() if not on and rule not in before]
    return tuple(sorted(dropped + turned_off))
