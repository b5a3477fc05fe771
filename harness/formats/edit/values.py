"""Edits by key. Each is parsed again, and refused unless it changed that value and no other."""

import contextlib
import json
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from ruamel.yaml.error import YAMLError
from tomlkit.exceptions import TOMLKitError

from harness.errors import Place, Unreadable
from harness.formats.documents import (
    Document,
    IniDocument,
    JsonDocument,
    TomlDocument,
    YamlDocument,
)
from harness.formats.edit.nodes import Keys, shared_start
from harness.formats.edit.splices import alias_in_the_way, put_json, put_yaml, remove_node
from harness.formats.edit.tables import REMOVED, edit_ini, edit_toml
from harness.repo.tree import Tree
from harness.repo.write import line_end

BOM = "\ufeff"
MAX_TRIES = 20  # of places where a string's changed part may be written

_KINDS: dict[str, Callable[[str, str], Document]] = {
    **dict.fromkeys(("yml", "yaml"), YamlDocument),
    **dict.fromkeys(("json", "{", "/"), JsonDocument),
    "toml": TomlDocument,
    "[": IniDocument,
}


@lru_cache(maxsize=4)
def parsed(path: str, text: str) -> Document:
    """As the audit reads it. The format comes from the file's ending, or else from its start."""
    text = text.removeprefix(BOM).replace("\r\n", "\n")
    start = re.sub(r"\A(?:\s|[#;].*)*", "", text)[:1]
    kind = _KINDS.get(path.rpartition(".")[2]) or _KINDS.get(start, YamlDocument)
    return kind(path, text)


def edit_file(tree: Tree, path: str, edit: Callable[..., str], *details: Any) -> dict[str, str]:
    """The file's new text by its real path, if `edit(path, text, *details)` changes it."""
    if (data := tree.read_bytes(path)) is None or b"\0" in data:
        raise Unreadable(Place(path), "it is missing or is not UTF-8 text, so it is not edited")
    new = edit(path, text := data.decode(errors="surrogateescape"), *details)
    return {tree.resolve(path): new} if new != text else {}


def set_key(path: str, text: str, keys: Keys, value: Any) -> str:
    """Missing tables are made. What the old and the new value share stays as it is written."""
    document = parsed(path, text)
    if isinstance(document, IniDocument) and isinstance(value, bool | int):
        value = str(value).lower()
    old, value = document.get(*keys, default=REMOVED), _copy(value)
    if _same(old, value):
        return text
    if isinstance(old, list) and isinstance(value, list) and value[: len(old)] == old:
        for index in range(len(old), len(value)):
            text = _edit(path, text, (*keys, index), value[index])
        return text
    if isinstance(old, dict) and isinstance(value, dict) and old.keys() & value.keys():
        for key in value | old:
            text = set_key(path, text, (*keys, key), value.get(key, REMOVED))
        return text
    # In YAML, a key with nothing after it is an empty table.
    empty = (REMOVED, None) if isinstance(document, YamlDocument) else (REMOVED,)
    while keys[1:] and document.get(*keys[:-1], default=REMOVED) in empty:
        keys, value = keys[:-1], {keys[-1]: value}
    if not isinstance(document.get(*keys[:-1]), list if isinstance(keys[-1], int) else dict):
        raise _refusal(document, keys[:-1], "is not an object")
    return _edit(path, text, keys, value)


def remove_key(path: str, text: str, keys: Keys) -> str:
    try:
        return set_key(path, text, keys, REMOVED)
    except Unreadable:
        # In TOML, `a.b = 1` is all that there is of the table `a`.
        table = keys[:-1] if path.endswith(".toml") else ()
        if table and len(parsed(path, text).get(*table, default=())) == 1:
            return remove_key(path, text, table)
        raise


def add_item(path: str, text: str, keys: Keys, item: Any) -> str:
    document = parsed(path, text)
    old = document.get(*keys)
    is_text = isinstance(old, str) and not isinstance(document, JsonDocument)
    if is_text or isinstance(document, IniDocument):
        separator = found[0] if (found := re.search(r",\s*|\n", old or "")) else ","
        new = f"{old.rstrip(',')}{separator}{item}" if old else item
        return set_key(path, text, keys, new)
    if not isinstance(old, list | None):
        raise _refusal(document, keys, "is not a list")
    return set_key(path, text, keys, [*(old or ()), item])


def remove_item(path: str, text: str, keys: Keys, item: str) -> str:
    """A list's key goes with its last item, except in INI, where that would bring defaults back."""
    document = parsed(path, text)
    old = document.get(*keys)
    if not isinstance(document, IniDocument) and old in (item, [item]):
        return remove_key(path, text, keys)
    if isinstance(old, str):
        return set_key(path, text, keys, without_item(old, item).rstrip(" \n"))
    if not isinstance(old, list) or item not in old:
        raise _refusal(document, keys, f"does not list '{item}'")
    return remove_key(path, text, (*keys, old.index(item)))


def without_item(items: str, item: str) -> str:
    """For a list that is written as text, with commas or spaces."""
    one = rf"(?<![^,\s:]){re.escape(item)}(?![^,\s])"
    left, count = re.subn(rf"{one}[,\s]++(?=\S)", "", items, count=1)
    return left if count else re.sub(rf"[,\s]*{one},?", "", items, count=1)


def _edit(path: str, text: str, keys: Keys, value: Any) -> str:
    mark, text = BOM * text.startswith(BOM), text.removeprefix(BOM)
    document = parsed(path, text)
    expected = Document(path, "", _copy(document.data))
    parent = expected.get(*keys[:-1])
    if value is REMOVED:
        del parent[keys[-1]]
    elif keys[-1] == len(parent):
        parent.append(value)
    else:
        parent[keys[-1]] = value
    try:
        for new in _attempts(document, text, keys, value):
            # A block scalar at the end of the file may need a last newline.
            for each in (new, new + line_end(text)):
                with contextlib.suppress(Unreadable):
                    if _same(parsed(path, each).data, expected.data):
                        return mark + each
    except (YAMLError, TOMLKitError, LookupError, AttributeError):
        pass  # a form that these libraries do not read, or a key that is only merged in
    raise _refusal(document, keys, "cannot be edited without changing something else")


def _attempts(document: Document, text: str, keys: Keys, value: Any) -> Iterator[str]:
    is_yaml = isinstance(document, YamlDocument)
    # Other users of an anchor keep their value: it is written out where their alias stood.
    while is_yaml and (alias := alias_in_the_way(text, keys)):
        text = next(put_yaml(text, alias[0], document.get(*alias[1])))
    if isinstance(old := document.get(*keys), str) and isinstance(value, str):
        yield from islice(_within_string(text, document.place(*keys).line, old, value), MAX_TRIES)
    if isinstance(document, TomlDocument):
        yield from edit_toml(text, keys, value)
    elif isinstance(document, IniDocument):
        yield from edit_ini(text, keys, value)
    elif value is REMOVED:
        yield from remove_node(text, keys, is_json=not is_yaml)
    else:
        yield from (put_yaml if is_yaml else put_json)(text, keys, value)


def _within_string(text: str, line: int, old: str, new: str) -> Iterator[str]:
    """Only the part that differs, so that a script keeps its quotes, folds and indent."""
    same = shared_start(old, new)
    tail = shared_start(old[same:][::-1], new[same:][::-1])
    gone, added = old[same : len(old) - tail], new[same : len(new) - tail]
    if "\n" in added or not same + tail:
        return
    before, after = old[:same][-8:], old[len(old) - tail :][:8].rstrip()
    pattern = re.compile(
        f"(?={_as_written(before.lstrip())}({_as_written(gone)}){_as_written(after)})"
    )
    for match in pattern.finditer(text, len(text) - len(text.split("\n", line - 1)[-1])):
        yield text[: match.start(1)] + added + text[match.end(1) :]


def _as_written(text: str) -> str:
    """A pattern for the text, however a file quotes, indents or folds it."""
    spellings = {
        '"': r'\\?"',
        "'": "''?",
        "\\": r"\\\\?",
        "\n": r"(?:(?:\r?\n *){1,2}|\\n)",
        " ": r"(?: |\r?\n *)",
    }
    return "".join(spellings.get(letter) or re.escape(letter) for letter in text)


def _copy(value: Any) -> Any:
    """Unlike deepcopy, this separates what an alias shares."""
    if isinstance(value, dict):
        return {key: _copy(each) for key, each in value.items()}
    return [_copy(each) for each in value] if isinstance(value, list | tuple) else value


def _same(one: Any, other: Any) -> bool:
    """To `==`, 1 is true, and NaN is not itself."""
    first, second = (json.dumps(each, sort_keys=True, default=repr) for each in (one, other))
    return first == second


def _refusal(document: Document, keys: Keys, cause: str) -> Unreadable:
    return Unreadable(document.place(*keys), f"'{'.'.join(map(str, keys)) or 'the top'}' {cause}")
