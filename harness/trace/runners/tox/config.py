"""tox's configuration, in its INI and TOML forms."""

import posixpath
import re
from collections.abc import Container
from functools import cache, cached_property, lru_cache
from typing import Any

from harness.errors import Place, Unreadable
from harness.formats.documents import Document, IniDocument, as_dict, as_list, read_ini, read_toml
from harness.repo.tree import Tree, per_tree
from harness.text.regex import lazy

MAX_ENVIRONMENTS = 2000
_GROUP = lazy(r"\{([^{}]*)\}")

Lines = list[tuple[Place, Any]]


@lru_cache(maxsize=1024)
def expand_names(text: str, place: Place) -> tuple[str, ...]:
    """`py{311,312}-a, lint` gives each environment's name."""
    todo = re.findall(r"(?:\{[^{}]*\}|[^,\s{}])+", text)[::-1]
    names: list[str] = []
    while todo:
        if len(todo) + len(names) > MAX_ENVIRONMENTS:
            raise Unreadable(place, f"it makes more than {MAX_ENVIRONMENTS:,} environments")
        name = todo.pop()
        if group := _GROUP.search(name):
            head, tail = name[: group.start()], name[group.end() :]
            todo += [head + part + tail for part in reversed(_alternatives(group[1]))]
        else:
            names.append(name)
    return tuple(dict.fromkeys(names))


def _alternatives(group: str) -> list[str]:
    found: list[str] = []
    for part in group.split(","):
        span = re.fullmatch(r"(\d{1,3})-(\d{1,3})", part.strip())
        found += map(str, range(int(span[1]), int(span[2]) + 1)) if span else [part.strip()]
    return found


def has_factors(own: Container[str], condition: str) -> bool:
    """`py311-!lint` asks for one factor, and for the lack of another."""
    return all((f.lstrip("!") in own) != f.startswith("!") for f in condition.split("-"))


class Config:
    """Sections go by their INI names: `tox`, `testenv`, `testenv:lint`."""

    def __init__(self, document: Document, prefix: tuple[str, ...] = ()) -> None:
        self.document = document
        self.ini = isinstance(document, IniDocument)
        self.folder = posixpath.dirname(document.path)
        self._keys: dict[str, tuple[str, ...]] = {}
        self.lines, self.place = cache(self._read), cache(self._place)
        self._texts = document.text.split("\n")
        if self.ini:
            for section in document.data:
                kind, _, names = section.partition(":")
                self._keys["tox" if section == "tox:tox" else section] = (section,)
                for name in expand_names(names, document.place(section)) * (kind == "testenv"):
                    self._keys.setdefault(f"testenv:{name}", (section,))
        else:
            self._keys = {"tox": prefix, "testenv": (*prefix, "env_run_base")}
            for name in as_dict(document.get(*prefix, "env")):
                self._keys[f"testenv:{name}"] = (*prefix, "env", name)
            self._keys["gh"] = (*prefix, "gh")

    @cached_property
    def sections(self) -> list[str]:
        """The environments that have a section of their own."""
        names = (section[8:] for section in self._keys if section.startswith("testenv:"))
        return [name for name in names if name[:1] != "." and "{" not in name]

    def _place(self, section: str) -> Place | None:
        return self.document.place(*self._keys[section]) if section in self._keys else None

    def _read(self, section: str, key: str) -> Lines | None:
        """A setting's lines or list items, each with its place."""
        if (keys := self._keys.get(section)) is None:
            return None
        table, document = as_dict(self.document.get(*keys)), self.document
        name = next((n for n in table if n.replace("_", "") == key.replace("_", "").lower()), None)
        if name is None:
            return None
        line, found = document.place(*keys, name).line, []
        texts = self._texts
        items = re.split(r"(?<!\\)\n", table[name]) if self.ini else as_list(table[name])
        for item in filter(lambda item: item != "", items):
            first = as_list(item)[:1]
            mark = first[0].partition("\n")[0] if first and isinstance(first[0], str) else ""
            mark = mark if self.ini or not mark else mark + '"'
            here = next((n for n, text in enumerate(texts[line - 1 :], line) if mark in text), line)
            line = here + bool(mark and (self.ini or isinstance(item, list)))
            if self.ini:
                item = re.sub(r"(^|\s)#.*", "", item).replace("\\\n", " ").replace("\\#", "#")
            found.append((Place(document.path, min(here, len(texts))), item))
        return found


@per_tree
def read_config(tree: Tree, path: str) -> Config | None:
    """None when the file holds no settings for tox."""
    if not path.endswith(".toml"):
        ini = read_ini(tree, path)
        return Config(ini) if ini and (not path.endswith(".cfg") or "tox:tox" in ini.data) else None
    toml = read_toml(tree, path)
    prefix = ("tool", "tox") if path.endswith("pyproject.toml") else ()
    if toml is None or not isinstance(toml.get(*prefix), dict):
        return None
    if isinstance(legacy := toml.get(*prefix, "legacy_tox_ini"), str):
        return Config(_embedded(toml, legacy))
    return Config(toml, prefix)


def _embedded(toml: Document, text: str) -> IniDocument:
    try:
        return IniDocument(toml.path, toml.text, IniDocument(toml.path, text).data)
    except Unreadable:
        place = toml.place("tool", "tox", "legacy_tox_ini")
        raise Unreadable(place, "`legacy_tox_ini` is not a valid INI file") from None
