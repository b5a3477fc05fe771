"""The part of a diff that can change what one tool reports."""

import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from harness.audit.weakening.sides import Sides, tool_ways
from harness.errors import Place
from harness.repo.diff import FileChange
from harness.text.regex import lazy
from harness.tools.base import Call, cached_method
from harness.tools.spec import Spec

_WORD = lazy(r"@?[A-Za-z][\w/-]*")
_DATA = lazy(r"(?:\.(?:json[c5]?|toml|ya?ml|ini|cfg|neon|xml)|rc)$")
_SHARED = ("pyproject.toml", "setup.cfg", "tox.ini", "package.json", "Cargo.toml")
_FILE_NAME = lazy(r"(?<=/)[\w.-]+(?![\w./-])|[\w-]*\.[\w.-]+")


class ToolEdits:
    def __init__(self, spec: Spec, sides: Sides) -> None:
        self._spec, self._sides = spec, sides
        self._trees = sides.base.tree, sides.head.tree
        ways = [tool_ways(side, spec.id) for side in (sides.base, sides.head)]
        self._calls = [[way.check.call for way in side if way.check] for side in ways]
        self._callers = {place.file for side in ways for way in side for place in way.chain}

    def affected_files(self) -> list[str]:
        """Those on both sides. With the same settings and calls, only a comment matters."""
        sides = self._sides
        files = sides.base.tree.files if self.wide else sides.by_old
        kept = [path for path in filter(self._spec.handles, files) if sides.moved(path) == path]
        return kept if self.wide else [path for path in kept if self.directives(path)]

    @cached_property
    def wide(self) -> bool:
        """Whether the change can reach files that it does not touch."""
        return bool(self._settings) or not self._callers.isdisjoint(self._sides.by_old)

    @cached_property
    def _settings(self) -> list[FileChange]:
        """The changed files that configure the tool, or that it is told to ignore files by."""
        named = {*self._sides.settings_changed(self._spec.id), *self._extended()}
        changed = (
            change
            for change in self._sides.diff
            if any(path in named or (path or "").endswith("ignore") for path in change[:2])
        )
        return list(filter(None, map(self._own_part, changed)))

    def _own_part(self, change: FileChange) -> FileChange | None:
        """Of a file that many tools share, only the hunks that stand under this one's name."""
        if not (change.old and change.old == change.new and change.old.endswith(_SHARED)):
            return change
        own = re.compile(rf"{re.escape(self._spec.id.partition('-')[0])}|lints", re.IGNORECASE)
        parts = (change._replace(hunks=(hunk,)) for hunk in change.hunks)
        hunks = tuple(part.hunks[0] for part in parts if own.search(self._in_context(part)))
        return change._replace(hunks=hunks) if hunks else None

    def _in_context(self, change: FileChange) -> str:
        """The changed lines, with the keys and the table that they stand under."""
        lines = [line for side in self._lines(change) for line in side]
        text = self._trees[1].text(change.new).split("\n") if change.old and change.new else []
        for hunk in change.hunks:
            above = text[: hunk.new.start - (not hunk.new)]
            lines += [*_keys_above(above), *[line for line in above if line[:1] == "["][-1:]]
        return "\n".join(lines)

    def _extended(self) -> set[str]:
        """Of the files that the audit has read, those that the tool's calls and configs name."""
        read = self._trees[0].first_read.keys() | self._trees[1].first_read.keys()
        if read.isdisjoint([*self._sides.by_old, *self._sides.by_new]):
            return set()
        is_config, program = self._sides.is_config(self._spec.id), self._spec.programs[0]
        by_name: dict[str, list[str]] = {}
        for path in read:
            name = posixpath.basename(path)
            for key in {name, posixpath.splitext(name)[0]}:
                by_name.setdefault(key, []).append(path)

        def named_in(text: str, code: bool) -> list[str]:
            paths = (p for name in _FILE_NAME.findall(text) for p in by_name.get(name, ()))
            return [path for path in paths if code or _DATA.search(path)]

        # A shared config is often a package, such as packages/eslint-config.
        found = [path for path in read if is_config(path) or f"{program}-config" in path]
        found += named_in(" ".join(w for side in self._calls for c in side for w in c.args), False)
        for path in found:
            text = "\n".join(tree.text(path) for tree in self._trees)
            if path.endswith(_SHARED):
                text = "\n".join(line for line in text.split("\n") if "extend" in line)
            found += set(named_in(text, code=not _DATA.search(path))).difference(found)
        return set(found)

    def _lines(self, change: FileChange) -> tuple[list[str], list[str]]:
        """Those removed, and those added."""
        base, head = self._trees
        removed = [base.line(Place(change.old or "", line)) for line in change.removed_lines]
        return removed, [head.line(Place(change.new or "", line)) for line in change.added_lines]

    @cached_method
    def directives(self, path: str) -> str:
        """The changed lines of a source file that may address the tool."""
        if not (change := self._sides.by_old.get(path)):
            return ""
        spec = self._spec
        patterns = [rf"{re.escape(spec.name)}[:-]", r"^#!\[", *spec.suppressions.values()]
        patterns += spec.also_silenced_by
        lines = (line for side in self._lines(change) for line in side)
        return " ".join(line for line in lines if any(re.search(p, line) for p in patterns))

    @cached_property
    def text(self) -> str:
        """The changed arguments, and changed lines of settings with the keys above them."""
        before, after = map(_arguments, self._calls)
        configs = (c for c in self._settings if not (c.new or "").endswith("ignore"))
        return "\n".join([*sorted(before ^ after), *map(self._in_context, configs)])

    @cached_method
    def words(self, directives: str) -> list[str]:
        """What may be the names of rules, for a tool whose model cannot list them."""
        has_rules = self._spec.model or self._spec.rule_off
        return list(dict.fromkeys(_WORD.findall(f"{self.text} {directives}"))) if has_rules else []

    @cached_property
    def removes_words(self) -> bool:
        before, after = map(_arguments, self._calls)
        removed, added = self._found(_WORD.findall, self._settings or self._sides.diff)
        return bool(before - after or removed - added)

    @cached_property
    def upgrades(self) -> bool:
        """A new release of the tool or of a plugin brings rules that nobody chose."""
        pin = re.compile(rf"{re.escape(self._spec.programs[0])}[\w/-]*\W{{1,6}}v?\d+\.[\d.]+")
        removed, added = self._found(pin.findall, self._sides.diff)
        before, after = ({call.version for call in calls} - {""} for calls in self._calls)
        return bool(removed - added and added - removed) or bool(before and after - before)

    def _found(
        self, find: Callable[[str], list[str]], changes: Sequence[FileChange]
    ) -> tuple[set[str], set[str]]:
        """What the removed lines hold, and what the added ones do."""
        pairs = [self._lines(change) for change in changes]
        removed, added = ({x for pair in pairs for x in find("\n".join(pair[i]))} for i in (0, 1))
        return removed, added


def _arguments(calls: Sequence[Call]) -> set[str]:
    """Each with the one before it, since `-D todo` is not `-A todo`."""
    pairs = (pair for call in calls for pair in pairwise(("", *call.args)))
    return {*map(" ".join, pairs), *(value for call in calls for value in call.env.values())}


def _keys_above(lines: Sequence[str]) -> Iterator[str]:
    """The last line, and each before it that is indented less."""
    depth = None
    for line in reversed(lines):
        indent = len(line) - len(line.lstrip())
        if line.strip() and (depth is None or indent < depth):
            depth = indent
            yield line
