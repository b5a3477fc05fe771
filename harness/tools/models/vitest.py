"""Vitest."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from harness.repo.tree import join
from harness.tools.base import Answer, Check
from harness.tools.models.coverage.javascript import VitestCoverage
from harness.tools.models.javascript import read_settings
from harness.tools.models.javascript.values import CODE, Object, Opaque, Value, flatten, member
from harness.tools.models.node import covers, minimatch
from harness.tools.models.script_suite import ScriptSuite, unwrap
from harness.tools.paths import find_in, folder_of, relative

_NAMES = tuple(f"{tool}.config{ending}" for tool in ("vitest", "vite") for ending in CODE)
_DEFAULT = ("**/*.{test,spec}.?(c|m)[jt]s?(x)",)


def _without_defaults(value: Value) -> list[Value]:
    """Drops `...configDefaults.exclude`, which lists only folders that are not committed."""
    return [v for v in flatten(value) if not (isinstance(v, Opaque) and "vitest/config#" in v.name)]


class _Choice(NamedTuple):
    """How a project chooses its test files."""

    folder: str
    test: Value
    start: str | None = None  # from `folder`; None when it or `include` cannot be read
    include: Sequence[str] = ()
    exclude: Sequence[Value] = ()


class Vitest(ScriptSuite):
    config_names = _NAMES
    commands = ("run", "watch", "dev", "related", "bench", "list", "init")
    selecting_files = ("vite.config.*",)

    def made(self) -> list[Check]:
        return [] if self.command in ("bench", "list", "init") else super().made()

    @property
    def settings(self) -> Value:
        return member(self.config, "test")

    def embedded(self) -> list[Check]:
        coverage = VitestCoverage(self)
        return [coverage] if coverage.measures else []

    def heeds_only(self) -> bool:
        """In CI, Vitest fails on `.only` unless it is allowed."""
        allowed = self.setting("--allowOnly")
        return allowed is not None and allowed.on

    @cached_property
    def _projects(self) -> list[tuple[str, Value]]:
        """Each project's folder and `test` settings."""
        root = self.path_option("-r", "--root")
        root = self.call.cwd if root is None else root
        test = self.settings
        listed = member(test, "projects")
        if file := find_in(self.tree, root, (f"vitest.workspace{end}" for end in (*CODE, ".json"))):
            listed = unwrap(read_settings(self.tree, file))
        if listed is None:
            return [(root, test)]
        found = []
        for entry in flatten(listed):
            if isinstance(entry, str):
                found += self._matching(join(root, entry) or "") if entry[:1] != "!" else []
                continue
            own = member(unwrap(entry), "test")
            if member(entry, "extends") and isinstance(own, Object) and isinstance(test, Object):
                own = Object(test.entries + own.entries)
            found.append((root, own))
        return [(folder, own) for folder, own in found if self._chosen(member(own, "name"))]

    def _chosen(self, name: Value) -> bool:
        wanted = self.args.values("--project")
        if not wanted or not isinstance(name, str):
            return True
        return any(bool(minimatch(w.lstrip("!")).fullmatch(name)) != (w[:1] == "!") for w in wanted)

    def _matching(self, pattern: str) -> list[tuple[str, Value]]:
        regex = minimatch(pattern)
        folders = set(filter(regex.fullmatch, set(map(folder_of, self.tree.files))))
        named = ((folder_of(path), path) for path in self.tree.files if regex.fullmatch(path))
        files = [(folder, path) for folder, path in named if folder not in folders]
        files += [(folder, find_in(self.tree, folder, _NAMES) or "") for folder in folders]
        return [
            (folder, member(unwrap(read_settings(self.tree, file)), "test") if file else None)
            for folder, file in sorted(files)
            if not file or file.endswith(CODE)
        ]

    @cached_property
    def _choices(self) -> list[_Choice]:
        return [self._choice(folder, test) for folder, test in self._projects]

    def _choice(self, folder: str, test: Value) -> _Choice:
        moved = self.args.value("--dir") or member(test, "dir") or member(test, "root")
        folders = self.strings(moved, ["."])
        include = self.strings(member(test, "include"), _DEFAULT)
        if not folders or include is None:
            return _Choice(folder, test)
        exclude = _without_defaults(member(test, "exclude"))
        exclude += [pattern[1:] for pattern in include if pattern.startswith("!")]
        return _Choice(folder, test, join("", folders[0]) or "", include, exclude)

    def uncollected(self, path: str) -> Answer | None:
        if reason := self.in_no_project(self._in_project(each, path) for each in self._choices):
            return reason
        filters = [word.removeprefix("./").lower() for word in self.operands]
        return self.filtered() if filters and not any(f in path.lower() for f in filters) else None

    def _in_project(self, choice: _Choice, path: str) -> Answer | None:
        folder, test, start, include, exclude = choice
        if (seen := relative(path, folder)) is None:
            return self.not_collected("root")
        if start is None:
            return self.unreadable("choice of test files")
        seen = relative(seen, start) or ""
        if not any(minimatch(pattern).fullmatch(seen) for pattern in include):
            return self.not_collected("include", test)
        if any(covers(pattern, seen) for pattern in self.args.values("--exclude")):
            return self.not_collected("exclude")
        if any(isinstance(pattern, str) and covers(pattern, seen) for pattern in exclude):
            return self.not_collected("exclude", test)
        return self.unreadable("exclude") if self.strings(list(exclude)) is None else None
