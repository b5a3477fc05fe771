"""What constraints and GC rules share: a YAML file each, or an entry in HARNESS.md."""

import posixpath
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, Protocol, TypeVar

from harness.errors import Place, Unreadable, suggest
from harness.formats.documents import YamlDocument
from harness.formats.fields import Fields
from harness.records.constraints import LEVELS
from harness.records.harness_md import Entry, harness_file, read_entries
from harness.repo.tree import Tree
from harness.text.ids import composed, id_key, slug
from harness.text.regex import lazy

_LEVEL = lazy(rf"(?<![a-z-])({'|'.join(LEVELS)})(?![a-z])")


class Declared(Protocol):
    @property
    def id(self) -> str: ...

    def place_of(self, key: str) -> Place: ...


T = TypeVar("T", bound=Declared)


@lru_cache(1024)  # a pull request reads each file on both sides, for the audit and for the checks
def _parsed(
    from_yaml: Callable[[YamlDocument, list[Unreadable]], Any], path: str, text: str
) -> tuple[Any, list[Unreadable]]:
    faults: list[Unreadable] = []
    try:
        return from_yaml(YamlDocument(path, text), faults), faults
    except Unreadable as error:
        return None, [*faults, error]


def read_declared(
    tree: Tree,
    folder: str,
    from_yaml: Callable[[YamlDocument, list[Unreadable]], T],
    section: str,
    from_entry: Callable[[str, Entry, list[Unreadable]], T],
) -> tuple[list[T], list[Unreadable]]:
    """What is valid, and all the faults. A file wins over an entry with the same id."""
    faults: list[Unreadable] = []
    files: list[T] = []
    entries: list[T] = []
    for path in yaml_files(tree, folder):
        try:
            if (text := tree.read(path)) is None:
                cause = "it is a link to a file that is not in the repository"
                raise Unreadable(Place(path), cause)
            declared, found = _parsed(from_yaml, path, text)
            files += [] if found else [declared]
            faults += found
        except Unreadable as error:
            faults.append(error)
    try:
        if page := harness_file(tree):
            written = read_entries(page, tree.read(page) or "", section)
            entries = [from_entry(page, entry, faults) for entry in written]
    except Unreadable as error:
        faults.append(error)
    by_id = _unique(files, faults)
    by_id |= {key: entry for key, entry in _unique(entries, faults).items() if key not in by_id}
    return list(by_id.values()), sorted(faults, key=lambda fault: fault.place)


def yaml_files(tree: Tree, folder: str) -> list[str]:
    """The YAML files directly in a folder, without editors' hidden copies."""
    return [
        path
        for path in tree.under(folder)
        if re.fullmatch(r"[^./][^/]*\.ya?ml", path[len(folder) + 1 :], re.IGNORECASE)
    ]


def _unique(declared: Iterable[T], faults: list[Unreadable]) -> dict[str, T]:
    by_id: dict[str, T] = {}
    for each in declared:
        if (first := by_id.setdefault(id_key(each.id), each)) is not each:
            cause = f"the id '{each.id}' is already used at {first.place_of('id')}. Rename one."
            faults.append(Unreadable(each.place_of("id"), cause))
    return by_id


def file_id(fields: Fields) -> str:
    name = posixpath.basename(fields.document.path).rpartition(".")[0]
    return composed(" ".join(fields.text("id").split()) or name)


def entry_tool(entry: Entry) -> str:
    """Markdown shows a no-break space as a space, so it is one in a command."""
    return re.sub(r"[^\S\n\t]", " ", entry.fields.get("tool", ""))


def entry_level(path: str, entry: Entry, faults: list[Unreadable]) -> str:
    """The first level that an entry names. Other words, such as `manual`, claim nothing."""
    written = entry.fields.get("enforcement", "").lower()
    if level := _LEVEL.search(written):
        return level[1]
    word = slug(written).partition("-")[0]
    if hint := suggest(word, [level for level in LEVELS if level[0] == word[:1]]):
        place = Place(path, entry.lines["enforcement"])
        faults.append(Unreadable(place, f"'Enforcement' cannot be '{word}'.{hint}"))
    return "unverified"
