"""eslint.config.*: a list of blocks, and ignore patterns that hold for all of them."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from harness.errors import Place
from harness.formats.remedy import Fix, RemoveFlag, RemoveItem, RemoveText, ReplaceText
from harness.repo.tree import Tree, join, per_tree
from harness.tools.base import Answer, cached_method, skips, unknown
from harness.tools.models.eslint.blocks import Block, RuleLevel, all_hold, settings_of
from harness.tools.models.eslint.presets import Versions, preset, unread
from harness.tools.models.javascript import read_settings
from harness.tools.models.javascript.values import CODE, Object, Opaque, Value, flatten, member
from harness.tools.models.node import minimatch
from harness.tools.paths import folder_of, relative
from harness.tools.walk import ignored_by

_LISTS = (
    "eslint/config#.defineConfig()",
    "@eslint/config-helpers#.defineConfig()",
    "typescript-eslint#.config()",
)


class Ignore(NamedTuple):
    pattern: Value  # a glob, or an Opaque
    place: Place | None
    base: str


class FlatConfig:
    def __init__(self, tree: Tree, path: str, base: str, versions: Versions) -> None:
        self.path = path
        self.ignores: list[Ignore] = []
        self._tree = tree
        self._base = base
        self._versions = versions
        self._gitignore = False
        self.blocks = self._read(read_settings(tree, path))

    def ignored(self, path: str, more: tuple[Ignore, ...]) -> Answer | None:
        if relative(path, self._base) is None:
            return skips(f"{self.path} covers only its own folder.", "Move the config up.")
        ignores = [*self.ignores, *more]
        if found := self._ignoring(folder_of(path), more) or _last_match(ignores, path):
            why = f"ESLint is told to ignore `{found.pattern}`."
            return skips(why, unlisted(self._tree, found.pattern, found.place), found.place)
        if self._gitignore and (listed := ignored_by(self._tree, ".gitignore", path)):
            return listed
        if lost := next((i for i in ignores if not isinstance(i.pattern, str)), None):
            why = "The files that ESLint ignores are computed at run time."
            return unknown(why, "Write the patterns out in the config.", lost.place)
        return None

    @cached_method
    def _ignoring(self, folder: str, more: tuple[Ignore, ...]) -> Ignore | None:
        """Folders are tried from the top, and nothing below an ignored one can be taken back."""
        if not folder:
            return None
        above = self._ignoring(folder_of(folder), more)
        return above or _last_match([*self.ignores, *more], f"{folder}/")

    def _read(self, value: Value) -> list[Block]:
        blocks = []
        for item in flatten(value):
            if isinstance(item, Object):
                blocks += self._object(item)
            elif isinstance(item, str):
                blocks += self._preset(item, Place(self.path))
            elif isinstance(item, Opaque):
                blocks += self._imported(item)
            elif item is not False:
                blocks.append(unread("", Place(self.path)))
        return blocks

    def _preset(self, name: str, place: Place) -> list[Block]:
        return preset(name, place, self._versions) or [unread(name, place)]

    def _imported(self, value: Opaque) -> list[Block]:
        if value.name in _LISTS or value.name.endswith(".FlatCompat().extends()"):
            return self._read(list(value.args))
        if value.name.endswith("#.globalIgnores()"):
            self.ignores += [Ignore(p, value.place, self._base) for p in flatten([*value.args[:1]])]
            return []
        if value.name.endswith("#.includeIgnoreFile()") or "flat-gitignore#" in value.name:
            self._gitignore = True
            return []
        return self._preset(value.name, value.place)

    def _object(self, item: Object) -> list[Block]:
        own = {entry.key: entry.value for entry in item.entries if entry.key}
        places = {entry.key: entry.place for entry in item.entries}
        spread = [entry.value for entry in item.entries if entry.key is None]
        moved = own.get("basePath", ".")
        base = join(self._base, moved) if isinstance(moved, str) else None
        if base is None:
            return [unread("", places["basePath"]())]
        ignores = [
            Ignore(pattern, _line_of(self._tree, places["ignores"](), pattern), base)
            for pattern in flatten(own.get("ignores"))
        ]
        if not spread and own.keys() - {"name", "basePath"} == {"ignores"}:
            self.ignores += ignores
            return []
        files = own.get("files")
        # A preset that cannot be read may bring `files` of its own.
        unsure = [v.member("files") for v in spread if not preset(v.name, v.place, self._versions)]
        select = partial(_selected, base, (unsure or None) if files is None else files, ignores)
        adds = None if files is None else partial(_adds, base, files)
        blocks = self._read(own.get("extends"))
        for value in spread:
            # The object's own `files` and `rules` replace those of what is spread into it.
            for block in self._imported(value):
                block = block._replace(selectors=(), adds=None) if files is not None else block
                blocks.append(block._replace(settings=()) if "rules" in own else block)
        settings = settings_of(item.get("rules"), self._spread_rules) if "rules" in own else []
        blocks.append(Block(settings, (), adds, member(own.get("linterOptions"), "noInlineConfig")))
        return [block._replace(selectors=(*block.selectors, select)) for block in blocks]

    def _spread_rules(self, value: Opaque) -> list[RuleLevel]:
        blocks = self._preset(value.name.removesuffix(".rules"), value.place)
        # These presets are lists, so their `.rules` is undefined and sets nothing.
        is_list = value.name.startswith("typescript-eslint#") and len(blocks) > 1
        return [] if is_list else list(blocks[-1].settings)


flat_config = per_tree(FlatConfig)


def unlisted(tree: Tree, pattern: str, start: Place | None) -> Fix:
    """Take a pattern out of the list that starts at `start`, or out of --ignore-pattern."""
    say = "Remove that pattern, or narrow it."
    if start is None:
        return RemoveFlag("--ignore-pattern", pattern, say)
    place = _line_of(tree, start, pattern)
    if place.file.endswith(CODE):
        line = tree.line(place)
        rest = re.sub(rf"""(["']){re.escape(pattern)}\1,? ?""", "", line, count=1)
        edit = ReplaceText(place, line, rest, say) if rest else RemoveText(place, say=say)
        return say if rest == line else edit
    keys = ("eslintConfig",) if place.file.endswith("package.json") else ()
    return RemoveItem(place.file, (*keys, "ignorePatterns"), pattern, say)


def _line_of(tree: Tree, start: Place, pattern: Value) -> Place:
    """The pattern's own line in a list that starts at `start`."""
    places = (Place(start.file, start.line + step) for step in range(60))
    quoted = [f"{quote}{pattern}{quote}" for quote in "'\""]
    return next((p for p in places if any(text in tree.line(p) for text in quoted)), start)


def _last_match(ignores: Sequence[Ignore], path: str) -> Ignore | None:
    """The pattern that ignores this file, or this folder when the path ends in a slash."""
    found = None
    for ignore in ignores:
        seen = relative(path, ignore.base)
        if seen and isinstance(ignore.pattern, str):
            regex = minimatch(ignore.pattern.removeprefix("!"))
            # `dist/*` must not match the folder `dist/` itself, though `dist/**` does.
            whole = seen[-1] != "/" or ignore.pattern.endswith(("/", "**"))
            if regex.fullmatch(seen.rstrip("/")) or (whole and regex.fullmatch(seen)):
                found = None if ignore.pattern.startswith("!") else found or ignore
    return found


def _matches(pattern: Value, path: str) -> bool | None:
    if isinstance(pattern, list):
        return all_hold([_matches(part, path) for part in pattern])
    if not isinstance(pattern, str):
        return None
    return bool(minimatch(pattern.removeprefix("!")).fullmatch(path)) != pattern.startswith("!")


def _any(patterns: Value, path: str) -> bool | None:
    found = [_matches(p, path) for p in (patterns if isinstance(patterns, list) else [patterns])]
    return True if True in found else None if None in found else False


def _selected(base: str, files: Value, ignores: list[Ignore], path: str) -> bool | None:
    seen = relative(path, base)
    if seen is None or _last_match(ignores, path):
        return False
    chosen = True if files is None else _any(files, seen)
    return chosen and (all(isinstance(ignore.pattern, str) for ignore in ignores) or None)


def _adds(base: str, files: Value, path: str) -> bool | None:
    """A pattern that fits any file, such as `src/**`, does not add a kind of file."""
    listed = files if isinstance(files, list) else [files]
    return _any([p for p in listed if not _is_universal(p)], relative(path, base) or "")


def _is_universal(pattern: Value) -> bool:
    if isinstance(pattern, list):
        return all(map(_is_universal, pattern))
    text = pattern if isinstance(pattern, str) else ""
    return text == "*" or text.startswith("!") or text.endswith(("/*", "/**"))
