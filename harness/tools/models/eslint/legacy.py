""".eslintrc.*: one file for each folder, each with `extends` and `overrides`."""

from functools import partial

from harness.errors import Place, Unreadable
from harness.formats.globs import IgnoreRules
from harness.repo.tree import Tree, ancestors, join, per_tree
from harness.tools.base import Answer, skips, unknown
from harness.tools.models.eslint.blocks import Block, RuleLevel, settings_of
from harness.tools.models.eslint.command import LEGACY_NAMES
from harness.tools.models.eslint.flat import unlisted
from harness.tools.models.eslint.presets import Versions, preset, unread
from harness.tools.models.javascript import read_settings
from harness.tools.models.javascript.values import Object, Opaque, Value, flatten, member
from harness.tools.models.node import minimatch
from harness.tools.paths import find_in, folder_of, relative

MAX_FILES = 100


class LegacyConfig:
    """One file, with all that it extends. Its patterns start at `base`."""

    def __init__(self, tree: Tree, path: str, base: str, versions: Versions) -> None:
        self.path = path
        # Each `ignorePatterns`, with its rules unless they are computed.
        self._ignores: list[tuple[list[Value], IgnoreRules | None, Place]] = []
        self._tree = tree
        self._base = base
        self._versions = versions
        self._opened = 0
        value = self._load(path)
        self.root = member(value, "root") is True
        self.blocks = self._read(value, path)

    def ignored(self, path: str) -> Answer | None:
        for patterns, rules, place in self._ignores:
            if rules is None:
                why = "`ignorePatterns` is computed at run time."
                return unknown(why, "Write the patterns out.", place)
            if (index := rules.match(relative(path, self._base) or "")) is not None:
                fix = unlisted(self._tree, patterns[index], place)
                return skips("`ignorePatterns` lists the file.", fix, place)
        return None

    def _load(self, path: str) -> Value:
        self._opened += 1
        if self._opened > MAX_FILES:
            raise Unreadable(Place(self.path), f"it extends itself or more than {MAX_FILES} files")
        value = read_settings(self._tree, path)
        return member(value, "eslintConfig") if path.endswith("package.json") else value

    def _read(self, value: Value, path: str) -> list[Block]:
        if not isinstance(value, Object):
            return [] if value is None else [unread("", Place(path))]
        blocks = []
        if entry := value.own("extends"):
            for name in flatten(entry.value):
                blocks += self._extended(name if isinstance(name, str) else "", entry.place())
        if entry := value.own("ignorePatterns"):
            patterns = flatten(entry.value)
            known = all(isinstance(pattern, str) for pattern in patterns)
            rules = IgnoreRules(patterns) if known else None
            self._ignores.append((patterns, rules, entry.place()))
        settings = settings_of(value.get("rules"), _unread_rules)
        blocks.append(Block(settings, no_inline_config=value.get("noInlineConfig")))
        for override in flatten(value.get("overrides")):
            files = flatten(member(override, "files"))
            select = partial(self._selected, files, flatten(member(override, "excludedFiles")))
            wild = any(isinstance(pattern, str) and pattern.endswith("*") for pattern in files)
            inner = [*self._read(override, path), Block((), adds=None if wild else select)]
            blocks += [block._replace(selectors=(*block.selectors, select)) for block in inner]
        return blocks

    def _extended(self, name: str, place: Place) -> list[Block]:
        if name.startswith(".") and (stem := join(folder_of(place.file), name)):
            for path in (stem + ending for ending in ("", ".js", ".json", "/index.js")):
                if path in self._tree:
                    return self._read(self._load(path), path)
        return preset(name, place, self._versions) or [unread(name, place)]

    def _selected(self, files: list[Value], excluded: list[Value], path: str) -> bool | None:
        if not all(isinstance(pattern, str) for pattern in files + excluded):
            return None
        seen = relative(path, self._base) or ""

        def fits(pattern: str) -> bool:
            subject = seen if "/" in pattern else seen.rpartition("/")[2]
            return bool(minimatch(pattern.lstrip("!")).fullmatch(subject)) != (pattern[:1] == "!")

        return any(map(fits, files)) and not any(map(fits, excluded))


def _unread_rules(value: Opaque) -> list[RuleLevel]:
    return list(unread(value.name, value.place).settings)


legacy_config = per_tree(LegacyConfig)


def config_file(tree: Tree, folder: str) -> str | None:
    manifest = find_in(tree, folder, ["package.json"])
    inside_manifest = manifest and '"eslintConfig"' in (tree.read(manifest) or "")
    return find_in(tree, folder, LEGACY_NAMES) or (manifest if inside_manifest else None)


@per_tree
def cascade(tree: Tree, folder: str, versions: Versions) -> list[LegacyConfig]:
    """The configs that hold in a folder, outermost first."""
    found: list[LegacyConfig] = []
    for above in ancestors(folder):
        if path := config_file(tree, above):
            found.insert(0, legacy_config(tree, path, above, versions))
            if found[0].root:
                break
    return found
