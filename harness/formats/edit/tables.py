"""Write or remove one key of a TOML or INI text."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import tomlkit
from tomlkit.items import InlineTable

from harness.formats.edit.nodes import Keys, shared_start
from harness.repo.write import line_end

REMOVED: Any = object()

_TOML_COMMENT = re.compile(
    r"""(?s)"{3}(?:\\.|.)*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|.)*?"|'.*?'|(#[^\r\n]*)"""
)
_INI_MORE_LINES = r"(?:(?:[ \t]*(?:[#;].*|\r?)\n)*[ \t]+[^#;\s].*\n)*"


def edit_toml(text: str, keys: Keys, value: Any) -> Iterator[str]:
    parent: Any = (document := tomlkit.parse(text))
    if tomlkit.dumps(document) != text:
        return
    for key in keys[:-1]:
        parent = parent[key]
    if value is REMOVED:
        del parent[keys[-1]]
    elif isinstance(parent, list) and keys[-1] == len(parent):
        parent.append(value)
    elif isinstance(parent, InlineTable) and isinstance(value, dict):
        (table := tomlkit.inline_table()).update(value)
        parent[str(keys[-1])] = table
    else:
        parent[keys[-1]] = value
    new = tomlkit.dumps(document)
    # tomlkit drops a value's comments along with it, and ends new lines with LF.
    lost = Counter(_TOML_COMMENT.findall(text)) - Counter(_TOML_COMMENT.findall(new))
    start = new.rfind("\n", 0, shared_start(text, new)) + 1
    new = new[:start] + "".join(f"{each}\n" for each in lost.elements() if each) + new[start:]
    only_crlf = text.count("\r\n") == text.count("\n") > 0
    yield re.sub(r"\r?\n", "\r\n", new) if only_crlf else new


def edit_ini(text: str, keys: Keys, value: Any) -> Iterator[str]:
    end = line_end(text)
    if len(keys) == 1:
        options = (_option(name, each) for name, each in value.items())
        yield text + end.join(["", f"[{keys[0]}]", *options, ""]).replace("\n ", f"{end} ")
        return
    section, name = (re.escape(str(key)) for key in keys)
    new = "" if value is REMOVED else _option(keys[1], value).replace("\n", end) + end
    whole = text if text.endswith("\n") else text + end
    above = rf"(?m)^\[{section}\].*\n(?:(?:[^\[\n].*)?\n)*"
    if old := re.search(rf"{above}?((?i:{name})[ \t]*[=:].*\n{_INI_MORE_LINES})", whole):
        (start, stop), new = old.span(1), "".join(re.findall(r"(?m)^[ \t]*[#;].*\n", old[1])) + new
    # After the section's last option, so that a comment stays with the line below it.
    elif old := re.search(rf"{above}[ \t]*[^\[#;\s].*\n|^\[{section}\].*\n", whole):
        start = stop = old.end()
    else:
        return
    new = whole[:start] + new + whole[stop:]
    yield new if whole == text else new.removesuffix(end)


def _option(name: object, value: str) -> str:
    return f"{name} = {value}".replace(" \n", "\n").replace("\n", "\n    ").rstrip()
