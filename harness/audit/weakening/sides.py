"""The two trees of a change, and which of its lines to blame."""

import posixpath
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from harness.audit.assessment import Assessor
from harness.audit.run import assessor_for
from harness.errors import Place
from harness.formats.globs import glob
from harness.repo.diff import changes, changes_between
from harness.repo.tree import CommitTree, WorkTree
from harness.tools.spec import Spec
from harness.tools.spec_registry import Specs, specs, use_specs


class Sides:
    def __init__(
        self, root: Path, base: str, head: str | None, required: frozenset[str] | None
    ) -> None:
        self.base: Assessor = assessor_for(CommitTree(root, base), required)
        self._head, self._required = head, required
        self.head = self.head_with([])
        self.diff = changes_between(root, base, head) if head else changes(root, base)
        self.by_old = {change.old: change for change in self.diff if change.old}
        self.by_new = {change.new: change for change in self.diff if change.new}

    def head_with(self, added: list[Spec]) -> Assessor:
        """The head's specs are part of the change, so it is judged with the base's, and these."""
        root = self.base.tree.root
        tree = CommitTree(root, self._head) if self._head else WorkTree(root)
        use_specs(tree, Specs([*specs(self.base.tree).own.values(), *added]))
        return assessor_for(tree, self._required)

    @cached_property
    def born(self) -> set[str]:
        return {name for name, change in self.by_new.items() if not change.old}

    def moved(self, path: str) -> str | None:
        """Where a file of the base is now; None when it is gone."""
        return self.by_old[path].new if path in self.by_old else path

    def culprit(
        self, tool: str, blamed: Place, now: Sequence[Place], before: Sequence[Place]
    ) -> Place:
        """The changed line behind a leak at `blamed`, given the route in each tree."""
        for place in (blamed, *reversed(now)):
            change = self.by_new.get(place.file)
            if change and change.to_old(place.line) is None:
                return place
        for place in reversed(before):
            change = self.by_old.get(place.file)
            if change and change.to_new(place.line) is None:
                lines = (max(h.new.start, 1) for h in change.hunks if place.line in h.old)
                return self._clamped(change.new, next(lines, 1)) if change.new else place
        settings = [Place(name) for name in self.settings_changed(tool)]
        for place in (blamed, *reversed(now), *settings, *reversed(before)):
            change = self.by_new.get(place.file) or self.by_old.get(place.file)
            if change and change.new and change.hunks:
                nearest = min(change.hunks, key=lambda hunk: abs(hunk.new.start - place.line))
                return self._clamped(change.new, nearest.new.start)
            if change:
                return Place(change.new or place.file)
        return blamed

    def settings_changed(self, tool: str) -> list[str]:
        """The changed files that may configure a tool, by their names now or else before."""
        configs = specs(self.base.tree).index.get(tool, {}).get("config", ())
        patterns = [glob(config.partition("#")[0]) for config in configs]
        found = []
        for change in self.diff:
            names = [posixpath.basename(path or "") for path in (change.old, change.new)]
            if any(pattern.fullmatch(name) for pattern in patterns for name in names):
                found.append(change.new or change.old or "")
        return found

    def _clamped(self, path: str, line: int) -> Place:
        """A removal at the end of a file has no line after it."""
        place = Place(path, max(line, 1))
        return place if self.head.tree.line(place) or line < 2 else Place(path, line - 1)
