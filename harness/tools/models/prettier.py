"""Prettier."""

import re

from harness.errors import Place
from harness.repo.tree import Tree, join, per_tree
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED, FAILS, Answer, Call, Check
from harness.tools.linter import (
    INFORMATION,
    Linter,
    computed,
    find_up,
    folder_of,
    ignored_by,
    line_at,
    prints,
    relative,
    rewrites,
    skips,
    unknown,
)
from harness.tools.models.javascript import CODE
from harness.tools.models.node import as_braces, covers, major_version

_VALUED = """
    --config --config-precedence --ignore-path --plugin --plugin-search-dir --parser --log-level
    --loglevel --cache-location --cache-strategy --print-width --tab-width --trailing-comma
    --end-of-line --arrow-parens --prose-wrap --quote-props --stdin-filepath
"""
_CONFIGS = (
    *(f".prettierrc{end}" for end in ("", ".json", ".yaml", ".yml", ".toml", *CODE)),
    *(f"prettier.config{end}" for end in CODE),
)
_NO_CHECK = (*INFORMATION, "-v", "--find-config-path", "--file-info", "--support-info")


def recognise(call: Call, tree: Tree) -> list[Check]:
    args = Arguments(call.args, _VALUED.split())
    if args.has(*_NO_CHECK) or not (args.operands or args.rest or call.handed):
        return []
    return [Prettier("prettier", call, tree, args)]


class Prettier(Linter):
    def __init__(self, tool: str, call: Call, tree: Tree, args: Arguments) -> None:
        super().__init__(tool, call, tree, args)
        short = "".join(name for name, _ in args.options if re.fullmatch(r"-[clwu]+", name))
        self._writes = args.has("--write") or "w" in short
        self.quiet = args.has("--list-different") or "l" in short
        self._checks = self.quiet or args.has("--check") or "c" in short

    @property
    def operands(self) -> list[str]:
        return as_braces(word for word in super().operands if not word.startswith("!"))

    def overall(self) -> Answer:
        fix = "Run `prettier --check`, without --write, in CI."
        if self._writes:
            return rewrites("With --write, Prettier repairs the files and exits 0.", fix)
        if self._checks:
            return FAILS
        if COMPUTED in self.args.operands:
            return unknown("Prettier's arguments are computed at run time.", fix)
        return prints("Without --check, Prettier prints the formatted text and exits 0.", fix)

    def miss(self, path: str) -> Answer | None:
        if miss := super().miss(path):
            return miss
        seen = relative(path, self.call.cwd) or path
        for word in self.args.operands:
            if word.startswith("!") and covers(word[1:], seen):
                return skips(f"The call leaves out `{word[1:]}`.", f"Remove `{word}`.")
        old = (major_version(self.call, self.tree, "prettier") or 3) < 3
        files = self.args.values("--ignore-path") or [".gitignore", ".prettierignore"]
        for name in files[-1:] if old else files:
            if listed := ignored_by(self.tree, join(self.call.cwd, name), path):
                return listed
        return self._unmarked(path) or computed(self.args, "--ignore-path")

    def _unmarked(self, path: str) -> Answer | None:
        file = self.path_option("--config") or find_up(self.tree, folder_of(path), _CONFIGS)
        place = _requires_pragma(self.tree, file) if file else None
        if not place and not self.args.has("--require-pragma"):
            return None
        if re.search(r"@(format|prettier)\b", (self.tree.read(path) or "")[:2000]):
            return None
        answer = unknown if place and "overrides" in (self.tree.read(place.file) or "") else skips
        return answer("requirePragma skips files with no @format mark.", "Turn it off.", place)


@per_tree
def _requires_pragma(tree: Tree, path: str) -> Place | None:
    text = tree.read(path) or ""
    match = re.search(r"""^[^#/\n]*requirePragma["']?\s*[:=]\s*true""", text, re.MULTILINE)
    return line_at(path, text, match.end()) if match else None
