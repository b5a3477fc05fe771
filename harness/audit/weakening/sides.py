"""The two trees of a change, and which of its lines to blame."""

import posixpath
import re
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from harness.audit.assessment import Assessor, Cell, Spot
from harness.audit.leaks import Way
from harness.audit.run import assessor_for
from harness.audit.wants import Want, declared
from harness.errors import Place
from harness.formats.globs import glob
from harness.formats.syntax import language_of
from harness.records.constraint_files import read_constraints
from harness.records.constraints import Constraint
from harness.repo.diff import changes, changes_between
from harness.repo.fetched import origin
from harness.repo.tree import CommitTree, WorkTree
from harness.tools.base import cached_method
from harness.tools.spec import Spec
from harness.tools.spec_registry import Specs, specs, use_specs

_ANY = Constraint("", "", "deterministic", Place(""))


def tool_cell(side: Assessor, tool: str, rule: str | None, path: str | None) -> Cell:
    """What a violation does to a pull request, whether or not a constraint declares the tool."""
    return side.cell(Spot(Want("tool", tool), rule, path), _ANY)


def tool_ways(side: Assessor, tool: str) -> list[Way]:
    return [way for way in side.ways(Want("tool", tool), _ANY) if not way.route.off]


class Sides:
    def __init__(
        self, root: Path, base: str, head: str | None, required: frozenset[str] | None
    ) -> None:
        self.base: Assessor = assessor_for(CommitTree(root, base), required)
        self._head, self._required = head, required
        self.head = self.head_with([])
        if self.head.trace.remotes.withhold_uneven(self.base.trace.remotes):
            self.base = assessor_for(CommitTree(root, base), required)
            self.head = self.head_with([])
        self.diff = changes_between(root, base, head) if head else changes(root, base)
        self.by_old = {change.old: change for change in self.diff if change.old}
        self.by_new = {change.new: change for change in self.diff if change.new}
        self.constraints, self.faults = read_constraints(self.base.tree)

    def head_with(self, added: list[Spec]) -> Assessor:
        """The head's specs are part of the change, so it is judged with the base's, and these."""
        root = self.base.tree.root
        tree = CommitTree(root, self._head) if self._head else WorkTree(root)
        use_specs(tree, Specs([*specs(self.base.tree).own.values(), *added]))
        return assessor_for(tree, self._required)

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
