"""JavaScript values as far as they can be known without running anything."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from harness.errors import Place
from harness.formats.documents import Document, Key
from harness.repo.tree import Tree
from harness.tools.settings import read_data

CODE = (".js", ".mjs", ".cjs", ".ts", ".mts", ".cts")

# None, a bool, a number, a string, a list, an Object or an Opaque.
Value = Any


class Opaque(NamedTuple):
    """A value known only at run time.

    `name` says where it comes from, as in `@eslint/js#.configs.recommended` or
    `eslint/config#.defineConfig()`; it is empty when that is not known either.
    """

    place: Place
    name: str = ""
    args: tuple[Value, ...] = ()

    def member(self, key: str) -> "Opaque":
        if key == "default" and self.name.endswith("#"):
            return self
        return Opaque(self.place, self.name and f"{self.name}.{key}")


class Entry(NamedTuple):
    key: str | None  # None: the value is an Opaque that is spread here, and may hold any key
    value: Value
    place: Callable[[], Place]


class Object:
    def __init__(self, entries: list[Entry]) -> None:
        self.entries = entries

    def own(self, key: str) -> Entry | None:
        """The entry that is written out, whatever is spread around it."""
        return next((entry for entry in reversed(self.entries) if entry.key == key), None)

    def get(self, key: str) -> Value:
        for entry in reversed(self.entries):
            if entry.key in (key, None):
                return entry.value if entry.key else entry.value.member(key)
        return None


def member(value: Value, *keys: str) -> Value:
    for key in keys:
        if isinstance(value, Object):
            value = value.get(key)
        else:
            value = value.member(key) if isinstance(value, Opaque) else None
    return value


def flatten(value: Value) -> list[Value]:
    """Nested lists as one; a lone value stands for a list of one."""
    if isinstance(value, list):
        return [item for part in value for item in flatten(part)]
    return [] if value is None else [value]


def read_plain(tree: Tree, path: str) -> Value:
    """What a JSON or YAML file holds."""
    document = read_data(tree, path)
    return from_document(document) if document else None


def from_document(document: Document, *keys: Key) -> Value:
    data = document.get(*keys)
    if isinstance(data, list):
        return [from_document(document, *keys, index) for index in range(len(data))]
    if not isinstance(data, dict):
        return data
    entries = []
    for key in data:
        place = partial(document.place, *keys, key)
        entries.append(Entry(str(key), from_document(document, *keys, key), place))
    return Object(entries)
