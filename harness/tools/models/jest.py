"""Jest, also as Create React App runs it."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from harness.repo.tree import Tree, inside, join
from harness.tools.base import Answer, Call, Check, Undecided
from harness.tools.models.coverage.javascript import JestCoverage
from harness.tools.models.javascript import read_settings
from harness.tools.models.javascript.values import Value, flatten, member
from harness.tools.models.node import minimatch
from harness.tools.models.script_suite import ScriptSuite, unwrap
from harness.tools.paths import find_in, folder_of

_DEFAULT = ("**/__tests__/**/*.?([mc])[jt]s?(x)", "**/?(*.)+(spec|test).?([mc])[jt]s?(x)")
_LISTS: tuple[str, ...] = ("--testPathIgnorePatterns", "--modulePathIgnorePatterns", "--testMatch")
_LISTS += ("--selectProjects", "--ignoreProjects", "--reporters", "--roots")


def recognise(call: Call, tree: Tree) -> list[Check]:
    wrapped = call.program != "jest"
    if wrapped and call.args[:1] != ("test",):
        return []
    return Jest("jest", call._replace(args=tuple(_spread(call.args[wrapped:]))), tree).made()


def _spread(words: Sequence[str]) -> Iterator[str]:
    """An option for a list takes each word that follows: `--roots a b` is `--roots=a --roots=b`."""
    option = ""
    for word in words:
        if word.startswith("-"):
            name = word.partition("=")[0]
            option = name if name in _LISTS else ""
        if word != option:
            yield f"{option}={word}" if option and not word.startswith("-") else word


def _found(patterns: list[str], text: str, flags: int = 0) -> bool:
    for pattern in patterns:
        try:
            if re.search(pattern, text, flags):
                return True
        except re.error:
            if pattern in text:
                return True
    return False


class _Choice(NamedTuple):
    holder: Value  # see ScriptSuite.not_collected
    roots: list[str]
    globs: list[str]
    regexes: list[str]
    ignored: list[str]
    hidden: list[str]

    def leaving_out(self, path: str) -> str:
        """The name of the setting that does; empty when the file is collected."""
        if not any(inside(path, folder) for folder in self.roots):
            return "roots"
        path = f"/{path}"
        if not self.regexes:
            fitting = [p for p in self.globs if minimatch(p.lstrip("!")).fullmatch(path)]
            if not fitting or fitting[-1].startswith("!"):
                return "testMatch"
        elif not _found(self.regexes, path):
            return "testRegex"
        if _found(self.ignored, path):
            return "testPathIgnorePatterns"
        return "modulePathIgnorePatterns" if _found(self.hidden, path) else ""


class Jest(ScriptSuite):
    config_names = tuple(f"jest.config.{end}" for end in ("js", "ts", "mjs", "cjs", "mts", "json"))
    title_case = re.IGNORECASE

    def embedded(self) -> list[Check]:
        coverage = JestCoverage(self)
        return [coverage] if coverage.measures else []

    @cached_property
    def root(self) -> str | None:
        """None when it cannot be read."""
        base = folder_of(self.config_path) if self.config_path else self.call.cwd
        return self._root(base, self.args.value("--rootDir") or member(self.config, "rootDir"))

    def _root(self, base: str, moved: Value) -> str | None:
        folders = self.strings(moved, ["."])
        return join(base, folders[0].replace("<rootDir>", ".")) or "" if folders else None

    @cached_property
    def _projects(self) -> list[tuple[str | None, Value]]:
        """Each project's root and settings."""
        listed = member(self.config, "projects")
        if self.root is None or self.args.has("--projects"):
            return [(None, None)]
        found: list[tuple[str | None, Value]] = []
        for entry in flatten(listed) or [None]:
            if isinstance(entry, str):
                found += self._matching(join(self.root, entry.replace("<rootDir>", ".")) or "")
            elif entry is None:
                found.append((self.root, self.config))
            else:
                found.append((self._root(self.root, member(entry, "rootDir")), entry))
        return [(root, own) for root, own in found if self._chosen(member(own, "displayName"))]

    def _matching(self, pattern: str) -> list[tuple[str | None, Value]]:
        found = []
        entries = {*self.tree.files, *map(folder_of, self.tree.files)}
        for entry in sorted(filter(minimatch(pattern).fullmatch, entries)):
            names = (*self.config_names, "package.json")
            file = entry if entry in self.tree else find_in(self.tree, entry, names)
            if file and file.endswith((".js", ".ts", ".mjs", ".cjs", ".json")):
                own = unwrap(read_settings(self.tree, file))
                own = member(own, "jest") if file.endswith("package.json") else own
                found.append((self._root(folder_of(file), member(own, "rootDir")), own))
            elif not file:
                found.append((entry, None))
        return found

    def _chosen(self, name: Value) -> bool:
        name = member(name, "name") or name
        wanted = self.args.values("--selectProjects")
        if not isinstance(name, str | None):
            return True
        selected = not wanted or name in wanted
        return selected and name not in self.args.values("--ignoreProjects")

    @cached_property
    def _choices(self) -> list[_Choice | Answer]:
        """For each project, how it chooses test files, or why that is not known."""
        return [self._choice(root, own) for root, own in self._projects]

    def _choice(self, root: str | None, own: Value) -> _Choice | Answer:
        if root is None:
            return self.unreadable("config")

        def listed(name: str, *default: str) -> list[str] | None:
            """A setting's patterns, for paths that are written with a leading slash."""
            found = self.strings(self.args.values(f"--{name}") or member(own, name), default)
            return found and [each.replace("<rootDir>", f"/{root}".rstrip("/")) for each in found]

        roots = listed("roots", "<rootDir>" if self.call.program == "jest" else "src")
        globs, regexes = listed("testMatch", *_DEFAULT), listed("testRegex")
        ignored = listed("testPathIgnorePatterns", "/node_modules/")
        if roots is None or globs is None or regexes is None or ignored is None:
            return self.unreadable("choice of test files")
        folders = [join(root, f"/{each}" if each[:1] == "/" else each) or "" for each in roots]
        hidden = listed("modulePathIgnorePatterns") or []
        holder = None if own is self.config else own
        return _Choice(holder, folders, globs, regexes, ignored, hidden)

    def reads(self, path: str) -> bool:
        # Where no project can be read, the answer for a file of another name is known at once.
        ending = path[-len(".spec.mtsx") :]
        return (self._is_read or bool(self.looks_like_test.search(ending))) and super().reads(path)

    @cached_property
    def _is_read(self) -> bool:
        try:
            return any(isinstance(choice, _Choice) for choice in self._choices)
        except Undecided:
            return False

    def uncollected(self, path: str) -> Answer | None:
        if reason := self.in_no_project(self._in_project(each, path) for each in self._choices):
            return reason
        filters = [*self.operands, *self.args.values("--testPathPattern", "--testPathPatterns")]
        filters = [pattern.removeprefix("./") for pattern in filters]
        return self.filtered() if filters and not _found(filters, f"/{path}", re.I) else None

    def _in_project(self, choice: _Choice | Answer, path: str) -> Answer | None:
        if isinstance(choice, Answer):
            return choice
        setting = choice.leaving_out(path)
        return self.not_collected(setting, choice.holder) if setting else None
