"""The part of a diff that can change what one tool reports."""

import posixpath
import re
from collections.abc import Callable, Iterator
from functools import cached_property

from harness.audit.assessment import Assessor
from harness.audit.weakening.sides import Sides, tool_ways
from harness.errors import Place
from harness.repo.diff import FileChange
from harness.repo.tree import Tree
from harness.text.regex import lazy
from harness.tools.spec import Spec

_WORD = lazy(r"@?[A-Za-z][\w/-]*")
_DATA = lazy(r"(?:\.(?:json[c5]?|toml|ya?ml|ini|cfg)|rc|ignore)$")


class ToolEdits:
    def __init__(self, spec: Spec, sides: Sides) -> None:
        self._spec, self._sides = spec, sides
        self._trees = sides.base.tree, sides.head.tree

    def affected_files(self) -> list[str]:
        """Those that are on both sides. Without a change of settings, only a comment matters."""
        sides = self._sides
        files = sides.base.tree.files if self.wide else sides.by_old
        kept = [path for path in filter(self._spec.handles, files) if sides.moved(path) == path]
        return kept if self.wide else [path for path in kept if self._directives(path)]

    @property
    def wide(self) -> bool:
        return bool(self._settings)

    @cached_property
    def _settings(self) -> list[FileChange]:
        """The changed files that configure or call the tool. Its config may extend any file."""
        sides, spec = self._sides, self._spec
        ways = [way for side in (sides.base, sides.head) for way in tool_ways(side, spec.id)]
        named = {*sides.settings_changed(spec.id), *(p.file for way in ways for p in way.chain)}

        read = sides.base.tree.first_read.keys() | sides.head.tree.first_read.keys()
        own = {path for path in read if _is_named_for(spec, path)}
        imports = " ".join(map(sides.head.tree.text, own))

        def counts(path: str) -> bool:
            if path in named or path not in read:
                return path in named
            stem = re.escape(posixpath.splitext(posixpath.basename(path))[0])
            imported = re.search(rf"""\./([\w./-]*/)?{stem}(\.\w+)?["']""", imports)
            return bool(path in own or imported or (_DATA.search(path) and not spec.handles(path)))

        return [change for change in sides.diff if any(map(counts, filter(None, change[:2])))]

    def _lines(self, change: FileChange) -> tuple[list[str], list[str]]:
        """Those removed, and those added."""
        base, head = self._trees
        removed = [base.line(Place(change.old or "", line)) for line in change.removed_lines]
        return removed, [head.line(Place(change.new or "", line)) for line in change.added_lines]

    def _directives(self, path: str) -> list[str]:
        """The changed lines of a source file that may address the tool."""
        if not (change := self._sides.by_old.get(path)):
            return []
        spec = self._spec
        patterns = [re.escape(spec.name), r"^#!\[", *spec.suppressions.values()]
        patterns += spec.also_silenced_by
        lines = (line for side in self._lines(change) for line in side)
        return [line for line in lines if any(re.search(pattern, line) for pattern in patterns)]

    @cached_property
    def text(self) -> str:
        """The changed lines of the settings, with the keys that they stand under."""
        lines = []
        for change in self._settings:
            lines += [line for side in self._lines(change) for line in side]
            for hunk in change.hunks if change.new and change.old else ():
                lines += _keys_above(self._trees[1], change.new or "", hunk.new.start)
        return "\n".join(lines)

    @cached_property
    def _words(self) -> list[str]:
        return list(dict.fromkeys(_WORD.findall(self.text)))

    def words(self, path: str) -> list[str]:
        """What may be the names of rules, for a tool whose model cannot list them."""
        if not (self._spec.model or self._spec.rule_off):
            return []
        return [*self._words, *_WORD.findall(" ".join(self._directives(path)))]

    @cached_property
    def removes_words(self) -> bool:
        removed, added = self._found(
            _WORD.findall, self._sides.diff if not self.wide else self._settings
        )
        return bool(removed - added)

    @cached_property
    def upgrades(self) -> bool:
        """A new release of the tool or of a plugin brings rules that nobody chose."""
        pin = re.compile(rf"{re.escape(self._spec.programs[0])}[\w/-]*\W{{1,6}}v?\d+\.[\d.]+")
        removed, added = self._found(pin.findall, self._sides.diff)
        before, after = (self._versions(side) for side in (self._sides.base, self._sides.head))
        return bool(removed - added and added - removed) or bool(before and after - before)

    def _versions(self, side: Assessor) -> set[str]:
        ways = tool_ways(side, self._spec.id)
        return {way.check.call.version for way in ways if way.check} - {""}

    def _found(
        self, find: Callable[[str], list[str]], changes: list[FileChange]
    ) -> tuple[set[str], set[str]]:
        """What the removed lines hold, and what the added ones do."""
        pairs = [self._lines(change) for change in changes]
        removed, added = ({x for pair in pairs for x in find("\n".join(pair[i]))} for i in (0, 1))
        return removed, added


def _is_named_for(spec: Spec, path: str) -> bool:
    """Such as .eslintrc.js, or packages/eslint-config/index.js."""
    return any(part.lstrip(".").startswith(spec.programs[0]) for part in path.split("/")[-2:])


def _keys_above(tree: Tree, path: str, line: int) -> Iterator[str]:
    depth = None
    for text in reversed(tree.text(path).split("\n")[:line]):
        indent = len(text) - len(text.lstrip())
        if text.strip() and (depth is None or indent < depth):
            depth = indent
            yield text
