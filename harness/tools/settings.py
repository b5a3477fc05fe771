"""Settings from a config file or a command line, each of which knows where it stands."""

import posixpath
import re
from collections.abc import Callable, Hashable, Iterable
from itertools import takewhile
from typing import Any, NamedTuple

from harness.errors import Place, Unreadable
from harness.formats.documents import (
    DATA_FILES,
    Document,
    Key,
    as_dict,
    as_list,
    as_strings,
    read_ini,
    read_json,
    read_toml,
    read_yaml,
)
from harness.formats.remedy import (
    AddFlag,
    AddItem,
    Fix,
    RemoveFlag,
    RemoveItem,
    RemoveKey,
    RemoveText,
    ReplaceText,
    SetKey,
)
from harness.repo.tree import Tree, ancestors, per_tree
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED, Answer, Reaction, Undecided, first
from harness.tools.paths import folder_of


class Setting(NamedTuple):
    name: str
    raw: Any
    folder: str = ""  # where its relative paths start
    document: Document | None = None  # None for the command line
    keys: tuple[Key, ...] = ()
    written: RemoveText | ReplaceText | None = None  # removes one in a comment, or in `addopts`

    @property
    def value(self) -> Any:
        if any(COMPUTED in item for item in as_strings(self.raw)):
            raise _computed(self.name)
        return self.raw

    @property
    def on(self) -> bool:
        return str(self.value).strip().lower() in ("true", "1", "yes", "y", "on")

    def items(self, separators: str = r"[,\s]") -> list[str]:
        """A list's items, or text split at the separators."""
        parts = (part for item in as_strings(self.value) for part in re.split(separators, item))
        return [part.strip() for part in parts if part.strip()]

    def place(self, containing: str = "") -> Place | None:
        if self.written:
            return self.written.place
        return self.document.place(*self.keys, containing=containing) if self.document else None

    def removal(self, item: str = "", say: str = "") -> Fix:
        """Take the setting away, or one item of its list."""
        say = say or (f"Remove '{item}' in {self.name}." if item else f"Remove {self.name}.")
        if self.written:
            return self.written._replace(say=say)
        if self.document and item:
            return RemoveItem(self.document.path, self.keys, item, say)
        if self.document:
            return RemoveKey(self.document.path, self.keys, say)
        value = f" {self.raw}" if isinstance(self.raw, str) and not item else ""
        return RemoveFlag(self.name + value, item, say) if self.is_flag else say

    def addition(self, item: str, say: str = "") -> Fix:
        say = say or f"Add {item} to {self.name}."
        if self.document:
            return AddItem(self.document.path, self.keys, item, say)
        return AddFlag(self.name, item, say) if self.is_flag else say

    def change(self, value: Hashable, say: str) -> Fix:
        return SetKey(self.document.path, self.keys, value, say) if self.document else say

    @property
    def is_flag(self) -> bool:
        """Not so for a setting inside a flag's value, as in `--config 'fix = true'`."""
        return self.name.startswith("-") and " " not in self.name

    def answer(self, reaction: Reaction, why: str, fix: Fix = "", item: str = "") -> Answer:
        """The remedy is to remove the setting or its item, unless another is given."""
        return Answer(reaction, why, fix or self.removal(item), self.place(item))

    def rewrites(self, effect: str) -> Answer:
        return self.answer(Reaction.REWRITES, f"With {self.name}, {effect} and exits 0.")

    def exits_zero(self) -> Answer:
        return self.prints("findings are reported and the exit status is 0")

    def prints(self, effect: str) -> Answer:
        return self.answer(Reaction.PRINTS, f"With {self.name}, {effect}.")

    def excludes(self, pattern: str) -> Answer:
        shown = " ".join(pattern.split())
        fix = self.removal(pattern, f"Narrow or remove '{shown}' in {self.name}.")
        why = f"{self.name} leaves out '{shown}'."
        return self.answer(Reaction.SKIPS, why, fix, pattern.strip().partition("\n")[0])

    def not_error(self, reaction: Reaction, why: str) -> Answer:
        """For a rule's level, which may stand first in a list or under `level`, with options."""
        inner: dict[type, tuple[Key, ...]] = {list: (0,), dict: ("level",)}
        level = self._replace(keys=self.keys + inner.get(type(self.raw), ()))
        return self.answer(reaction, why, level.change("error", f'Set {self.name} to "error".'))

    def omits(self) -> Answer:
        why = f"{self.name} does not take these files in."
        return self.answer(Reaction.SKIPS, why, f"Add the missed paths to {self.name}.")

    def turns_off(self, rule: str, item: str = "") -> Answer:
        what = f"'{item}' in {self.name}" if item else self.name
        return self.answer(Reaction.RULE_OFF, f"{what} turns {rule} off.", item=item)

    def lacks(self, rule: str) -> Answer:
        why = f"{self.name} does not include {rule}."
        return self.answer(Reaction.RULE_OFF, why, self.addition(rule))


class Section(NamedTuple):
    """A table of a config file. With no arguments, the empty one of a tool without a config."""

    data: dict[str, Any] = {}  # noqa: RUF012
    folder: str = ""
    document: Document | None = None
    keys: tuple[Key, ...] = ()

    def get(self, *names: str) -> Setting | None:
        """The first of these that is set. Dashes and underscores are alike."""
        for name in names:
            for key in (name, name.replace("-", "_"), name.replace("_", "-")):
                if key in self.data:
                    return self.at(key)
        return None

    def at(self, *keys: Key) -> Setting:
        """The setting under these exact keys. Its value is None while nothing sets it."""
        raw = Document("", "", self.data).get(*keys) if self.data else None
        return Setting(str(keys[-1]), raw, self.folder, self.document, (*self.keys, *keys))

    def sub(self, *keys: Key) -> "Section":
        data = as_dict(self.at(*keys).raw) if keys else self.data
        return Section(data, self.folder, self.document, (*self.keys, *keys))

    def settings(self) -> list[Setting]:
        return [self.at(key) for key in self.data]

    def each(self, key: str) -> list["Section"]:
        """The tables of a list such as `overrides`."""
        return [self.sub(key, index) for index in range(len(as_list(self.data.get(key))))]

    def place(self) -> Place | None:
        return self.document.place(*self.keys) if self.document else None


def enabled(setting: Setting | None) -> Setting | None:
    """The setting, when it is true."""
    return setting if setting and setting.on else None


def section_of(document: Document | None) -> Section:
    if document is None:
        return Section()
    return Section(as_dict(document.data), folder_of(document.path), document)


def read_data(tree: Tree, path: str | None) -> Document | None:
    """A settings file in the format that its name tells; with no ending, JSON or YAML."""
    if path is None:
        return None
    if path.endswith(".toml"):
        return read_toml(tree, path)
    if path.endswith((".yml", ".yaml")):
        return read_yaml(tree, path)
    braced = (tree.read(path) or "").lstrip().startswith(("{", "/"))
    is_json = braced or path.endswith((".json", ".jsonc"))
    return read_json(tree, path) if is_json else read_yaml(tree, path)


def read_section(tree: Tree, path: str, table: str = "") -> Section | None:
    """A dotted table of a file, or the whole file; None when either is missing."""
    if path.endswith(DATA_FILES):
        document = read_data(tree, path)
        keys = tuple(table.split(".")) if table else ()
    else:
        document, keys = read_ini(tree, path), (table,) if table else ()
    if document is None or not isinstance(data := document.get(*keys), dict):
        return None
    return Section(data, folder_of(path), document, keys)


Reader = Callable[[Tree, str, str], Section | None]


def find_section(
    tree: Tree, folders: Iterable[str], *candidates: str, read: Reader = read_section
) -> Section:
    """The first that exists of the candidates, written "file#table", in the first folder."""
    for folder in takewhile(lambda folder: COMPUTED not in folder, folders):
        for candidate in candidates:
            name, _, table = candidate.partition("#")
            path = posixpath.join(folder, name)
            if path in tree and (section := read(tree, path, table)):
                return section
    return Section()


@per_tree
def nearest_section(
    tree: Tree, folder: str, candidates: tuple[str, ...], read: Reader = read_section
) -> Section:
    return find_section(tree, ancestors(folder), *candidates, read=read)


def computed(args: Arguments, *names: str) -> Answer | None:
    """UNKNOWN when one of these options has a value that is known only at run time."""
    given = (name for name, value in args.options if name in names and COMPUTED in (value or ""))
    return first(_computed(name).answer for name in given)


def _computed(name: str) -> Undecided:
    why = f"The value of {name} is computed at run time."
    return Undecided(why, f"Write the value of {name} out.")


def compile_setting(setting: Setting, source: str, flags: int = 0) -> re.Pattern[str]:
    try:
        return re.compile(source, flags)
    except (re.error, RecursionError, OverflowError) as error:
        cause = f"{setting.name} is not a valid regular expression: {error}"
        if place := setting.place():
            raise Unreadable(place, cause) from None
        raise Undecided(f"{cause}.", f"Correct {setting.name}.") from None
