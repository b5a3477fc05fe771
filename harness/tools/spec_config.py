"""Read the config of a tool that has no model, in whatever format it is.

What cannot be read without running it is COMPUTED. So is a key, where any key may be hidden.
"""

import json
import re
from typing import Any

from harness.errors import Unreadable
from harness.formats.documents import DATA_FILES, Document, YamlDocument, as_dict, read_json
from harness.formats.xml_reader import Element, read_xml
from harness.repo.tree import Tree
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.tools.settings import Section, read_section, section_of

_SCRIPT = (".js", ".mjs", ".cjs", ".ts", ".mts", ".cts")
_INI_SECTION = lazy(r"\A(?:\s*[#;].*\n)*\s*\[(?![^\n]*: )[^\]\n]+\][ \t]*\r?$", re.M)
_YAML_START = lazy(r"(?:\s*#.*\n)*\s*(?:---|[\w-]+:\s)")
_COMMENT = lazy(r"^[ \t]*(?:#|//|--(?!-)|;).*", re.M)
_TEXT = r'"[^"\n]*"'
_LITERAL = rf"{_TEXT}|[\w-]+|[\[{{]\s*(?:{_TEXT}[\s,]*)+[\]}}]"
# The value is left empty unless a literal is all of it.
_ASSIGNMENT = lazy(
    rf"\b(\w+)[\"']?[ \t]*(?:=>|[:=])\s*(?:({_LITERAL})(?=\s*[,;)}}\]#]| *\r?$))?", re.M
)
_NEON_LINE = lazy(r"^( *(?:-(?: +|$))?(?:[\w.]+:(?: +|$))?)(.*)$", re.M)


def read_config(tree: Tree, path: str, table: str = "") -> Section | None:
    """A table of the file, or the whole file; None when either is missing."""
    name, text = path.removesuffix(".dist"), tree.read(path) or ""
    if path.endswith(DATA_FILES) or not text or _INI_SECTION.match(text):
        return read_section(tree, path, table)
    if name.endswith(_SCRIPT):
        data = _script(tree, path)
    elif name.endswith(".xml") and (top := read_xml(tree, path)):
        data = _xml(top)
    elif name.endswith(".neon"):
        data = _neon(path, text)
    elif text.lstrip().startswith("{") and (document := read_json(tree, path)):
        data = document.data
    else:
        found = (_YAML_START.match(text) and _yaml(path, text)) or _assignments(text)
        return section_of(Document(path, text, found)) if not table or table in found else None
    section = section_of(Document(path, text, data))
    return section.sub(*table.split(".")) if table else section


def _script(tree: Tree, path: str) -> dict[str, Any]:
    from harness.tools.models.javascript import read_settings
    from harness.tools.models.javascript.values import Object, Opaque
    from harness.tools.models.script_suite import unwrap

    def plain(value: Any, depth: int) -> Any:
        if isinstance(value, Opaque) or not depth:
            return COMPUTED
        if isinstance(value, Object):
            return {each.key or COMPUTED: plain(each.value, depth - 1) for each in value.entries}
        return [plain(item, depth - 1) for item in value] if isinstance(value, list) else value

    data = plain(unwrap(read_settings(tree, path)), 6)
    return data if isinstance(data, dict) else {COMPUTED: COMPUTED}


def _xml(element: Element) -> Any:
    """An element is its text, or else its attributes with a list of children under each tag."""
    children: dict[str, Any] = {}
    for child in element.children:
        children.setdefault(child.name, []).append(_xml(child))
    return element.text or element.attributes | children


def _neon(path: str, text: str) -> dict[str, Any]:
    """NEON's block form is YAML with tabs and looser text. Its other forms are not read."""

    def quoted(line: re.Match[str]) -> str:
        value = re.sub(r"(?:^|\s)#.*", "", line[2]).strip().strip("\"'")
        computed = re.search(r"^[\[{]|%", value)
        return line[1] + (value and json.dumps(COMPUTED if computed else value))

    return _yaml(path, _NEON_LINE.sub(quoted, text.expandtabs(4))) or {COMPUTED: COMPUTED}


def _yaml(path: str, text: str) -> dict[str, Any]:
    """Empty unless the text is one mapping."""
    try:
        return as_dict(YamlDocument(path, text).data)
    except Unreadable:
        return {}


def _assignments(text: str) -> dict[str, Any]:
    """Each `key = value` or `key: value` of a config in another language, at any depth."""
    found: dict[str, Any] = {}
    for key, value in _ASSIGNMENT.findall(_COMMENT.sub("", text)):
        texts = [text.strip('"') for text in re.findall(_TEXT, value)]
        plain = texts if value.startswith(("[", "{")) else value.strip('"') or COMPUTED
        found[key] = plain if found.get(key, plain) == plain else COMPUTED
    return found
