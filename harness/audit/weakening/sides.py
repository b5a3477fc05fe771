"""The two trees of a change, and which of its lines to blame."""

import posixpath
import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Self

from harness.audit.assessment import Assessor, Cell, Spot
from harness.audit.leaks import Way
from harness.audit.wants import Want, declared
from harness.errors import Place
from harness.formats.globs import glob
from harness.formats.syntax import language_of
from harness.records.constraint_files import read_constraints
from harness.records.constraints import Constraint
from harness.repo.compared import Compared
from harness.repo.fetched import origin
from harness.tools.base import cached_method
from harness.tools.spec import Spec
from harness.tools.spec_registry import Specs, specs, use_specs
from harness.trace.ci import Trace

_ANY = Constraint("", "", "deterministic", Place(""))


def tool_cell(side: Assessor, tool: str, rule: str | None, path: str | None) -> Cell:
    """What a violation does to a pull request, whether or not a constraint declares the tool."""
    return side.cell(Spot(Want("tool", tool), rule, path), _ANY)


def tool_ways(side: Assessor, tool: str) -> list[Way]:
    return [way for way in side.ways(Want("tool", tool), _ANY) if not way.route.off]


def trace_head(compared: Compared, required: frozenset[str] | None, *added: Spec) -> Assessor:
    """The head's specs are part of the change, so it is judged with the base's, and these."""
    tree = compared.head.unread()
    use_specs(tree, Specs([*specs(compared.base).own.values(), *added]))
    return Assessor(Trace(tree, compared.default_branch, required))


def _trace_base(compared: Compared, head: Assessor) -> Assessor:
    tree = compared.base_knowing(head.tree)
    return Assessor(Trace(tree, compared.default_branch, head.trace.required))


class Sides:
    def __init__(self, compared: Compared, base: Assessor, head: Assessor) -> None:
        self.compared, self.base, self.head = compared, base, head
        self.diff = compared.diff
        self.by_old = {change.old: change for change in self.diff if change.old}
        self.by_new = {change.new: change for change in self.diff if change.new}
        self.constraints, self.faults = read_constraints(compared.base)

    @classmethod
    def apart(cls, compared: Compared, head: Assessor) -> Self:
        """Each side has a trace of its own."""
        base = _trace_base(compared, head)
        if head.trace.remotes.withhold_uneven(base.trace.remotes):
            base, head = _trace_base(compared, head), trace_head(compared, head.trace.required)
        return cls(compared, base, head)

    @classmethod
    def sharing(cls, compared: Compared, head: Assessor) -> Self:
        """The head's trace serves both. That holds only while the change `is_unseen_by` its tree.

        Each side still has a tree of its own, for those who read the changed files themselves.
        """
        before, after = compared.base.unread(), compared.head.unread()
        before.mounts = after.mounts = head.tree.mounts
        after.first_read = head.tree.first_read
        use_specs(before, specs(compared.base))
        use_specs(after, head.specs)
        return cls(compared, head.beside(before), head.beside(after))

    @cached_property
    def born(self) -> set[str]:
        return {name for name, change in self.by_new.items() if not change.old}

    @cached_property
    def tools(self) -> list[Spec]:
        """Those that pull requests run after the change."""
        routes = (route for route in self.head.trace.routes if not route.off)
        names = dict.fromkeys(check.tool for route in routes for check in route.command.checks)
        return [self.head.specs[name] for name in names]

    @cached_method
    def declaring(self, tool: str) -> list[Constraint]:
        """The base's constraints that rest on a tool."""
        live = (each for each in self.constraints if each.enforcement != "unverified")
        wants = ((each, declared(each, self.base.trace).wants) for each in live)
        return [each for each, found in wants if any(want.name == tool for want in found)]

    def touched(self, place: Place) -> bool:
        """Whether the change wrote this line of the head."""
        change = self.by_new.get(place.file)
        return change is not None and change.to_old(place.line) is None

    def moved(self, path: str) -> str | None:
        """Where a file of the base is now; None when it is gone."""
        return self.by_old[path].new if path in self.by_old else path

    def culprit(
        self, tool: str, blamed: Place | None, now: Sequence[Place], before: Sequence[Place]
    ) -> Place:
        """The changed line behind a leak at `blamed`, given the route in each tree."""
        suspects = [*filter(None, [blamed]), *reversed(now)]
        if written := next(filter(self.touched, suspects), None):
            return written
        for place in reversed(before):
            change = self.by_old.get(place.file)
            if change and change.to_new(place.line) is None:
                lines = (max(h.new.start, 1) for h in change.hunks if place.line in h.old)
                return (
                    self._clamped(change.new, next(lines, 1)) if change.new else Place(place.file)
                )
        settings = map(Place, self.settings_changed(tool))
        # Last come the other files that were read, such as a config that another extends.
        read = (Place(name) for name in self.by_new if name in self.head.tree.first_read)
        data = sorted(read, key=lambda place: language_of(place.file) not in (None, "json", "yaml"))
        for place in (*suspects, *settings, *reversed(before), *data):
            change = self.by_new.get(place.file) or self.by_old.get(place.file)
            if change and change.new and change.hunks:
                nearest = min(change.hunks, key=lambda hunk: _distance(hunk.new, place.line))
                return self._clamped(change.new, nearest.new.start)
            if change:
                return Place(change.new or place.file)
        local = (place for place in (*suspects, *reversed(before)) if not origin(place.file))
        return next(local, blamed or before[-1])

    def is_config(self, tool: str) -> Callable[[str], object]:
        """Whether a path may configure a tool, by its name."""
        configs = self.base.specs.index.get(tool, {}).get("config", ())
        names = "|".join(glob(config.partition("#")[0]).pattern for config in configs)
        pattern = re.compile(names or "(?!)")
        return lambda path: pattern.fullmatch(posixpath.basename(path))

    def settings_changed(self, tool: str) -> list[str]:
        """The changed files that may configure a tool, by their names now or else before."""
        is_config = self.is_config(tool)
        changed = (c for c in self.diff if is_config(c.old or "") or is_config(c.new or ""))
        return [change.new or change.old or "" for change in changed]

    def _clamped(self, path: str, line: int) -> Place:
        """A removal at the end of a file has no line after it."""
        place = Place(path, max(line, 1))
        return place if self.head.tree.line(place) or line < 2 else Place(path, line - 1)


def _distance(lines: range, line: int) -> float:
    """An empty range is the gap that a removal leaves above its start."""
    if not lines:
        return abs(lines.start - 0.5 - line)
    return max(lines.start - line, line - lines[-1], 0)
