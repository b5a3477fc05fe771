"""Prettier."""

import re
from functools import cached_property
from itertools import chain

from harness.errors import Place
from harness.formats.globs import expand_braces
from harness.formats.remedy import AddFlag, RemoveFlag
from harness.repo.scans import has_text, of_text
from harness.repo.tree import Tree, join, per_tree
from harness.tools.base import (
    COMPUTED,
    FAILS,
    Answer,
    Call,
    cached_method,
    prints,
    rewrites,
    skips,
    unknown,
)
from harness.tools.models.node import as_braces, covers, major_version
from harness.tools.paths import find_in, folder_of, line_at, relative
from harness.tools.settings import computed
from harness.tools.spec_check import SpecCheck
from harness.tools.walk import ignored_by


class Prettier(SpecCheck):
    def __init__(self, tool: str, call: Call, tree: Tree) -> None:
        super().__init__(tool, call, tree)
        self.quiet = self.args.has("-l", "--list-different")
        self.config_names = tuple(chain.from_iterable(map(expand_braces, self.spec.configs)))

    @cached_property
    def operands(self) -> list[str]:
        return as_braces(word for word in super().operands if not word.startswith("!"))

    def outcome(self) -> Answer:
        say = "Run `prettier --check`, without --write, in CI."
        checks = self.quiet or self.args.has("-c", "--check")
        if write := self.flag("-w", "--write"):
            fix = RemoveFlag(write.name, say=say, instead="" if checks else "--check")
            return rewrites("With --write, Prettier repairs the files and exits 0.", fix)
        if checks:
            return FAILS
        if COMPUTED in self.args.operands:
            return unknown("Prettier's arguments are computed at run time.", say)
        why = "Without --check, Prettier prints the formatted text and exits 0."
        return prints(why, AddFlag("--check", say=say))

    def miss(self, path: str) -> Answer | None:
        if miss := self.targets.miss(path):
            return miss
        seen = relative(path, self.call.cwd) or path
        for word in self.args.operands:
            if word.startswith("!") and covers(word[1:], seen):
                return skips(f"The call leaves out `{word[1:]}`.", f"Remove `{word}`.")
        for file in self._ignore_files:
            if listed := ignored_by(self.tree, file, path):
                return listed
        return self._unmarked(path) or computed(self.args, "--ignore-path")

    @cached_property
    def _ignore_files(self) -> list[str | None]:
        old = (major_version(self.call, self.tree, "prettier") or 3) < 3
        names = self.args.values("--ignore-path") or [".gitignore", *self.spec.ignore_files]
        return [join(self.call.cwd, name) for name in (names[-1:] if old else names)]

    @cached_method
    def _config_in(self, folder: str) -> str | None:
        """The settings in a package.json come before the files beside it."""
        manifest = find_in(self.tree, folder, ["package.json"])
        if manifest and has_text(self.tree, manifest, '"requirePragma"'):
            return manifest
        own = find_in(self.tree, folder, self.config_names)
        return own or (self._config_in(folder_of(folder)) if folder else None)

    def _unmarked(self, path: str) -> Answer | None:
        file = self.path_option(*self.spec.config_flags) or self._config_in(folder_of(path))
        place = _requires_pragma(self.tree, file) if file else None
        if not place and not self.args.has("--require-pragma"):
            return None
        if _has_pragma(self.tree, path):
            return None
        answer = unknown if place and "overrides" in (self.tree.read(place.file) or "") else skips
        return answer("requirePragma skips files with no @format mark.", "Turn it off.", place)


@of_text
def _has_pragma(text: str) -> bool:
    return bool(re.search(r"@(format|prettier)\b", text[:2000]))


@per_tree
def _requires_pragma(tree: Tree, path: str) -> Place | None:
    text = tree.read(path) or ""
    uncommented = "" if path.endswith("package.json") else r"(?m)^[^#/\n]*"
    match = re.search(rf"""{uncommented}requirePragma["']?\s*[:=]\s*true""", text)
    return line_at(path, text, match.end()) if match else None
