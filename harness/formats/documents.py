"""Parsed YAML, TOML, JSON and INI files that can say on which line a value stands.

Each `read_*` returns None for a missing file and raises Unreadable for one that does not parse.
"""

import json
import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from harness.errors import Place, Unreadable
from harness.formats.yaml_reader import YamlReader
from harness.repo.tree import Tree, per_tree
from harness.text.regex import lazy

Key = str | int
DATA_FILES = (".toml", ".json", ".jsonc", ".yaml", ".yml")


def as_dict(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    """A lone value stands for a list of one."""
    return value if isinstance(value, list) else [] if value is None else [value]


def as_strings(value: Any) -> list[str]:
    return [str(item) for item in as_list(value) if isinstance(item, str | int | float)]


class Document:
    def __init__(self, path: str, text: str, data: Any) -> None:
        self.path = path
        self.text = text
        self.data = data
        self._found: dict[tuple[str, int], int] = {}

    def get(self, *keys: Key, default: Any = None) -> Any:
        value = self.data
        for key in keys:
            if isinstance(value, dict):
                if key not in value:
                    return default
            elif not (isinstance(value, list) and isinstance(key, int) and key < len(value)):
                return default
            value = value[key]
        return value

    def place(self, *keys: Key, containing: str = "") -> Place:
        """The line of the deepest key that exists, or the next line that holds `containing`."""
        line = self._locate(keys)
        return Place(self.path, self._search(re.escape(containing), line) if containing else line)

    def text_place(self, *keys: Key) -> Place:
        """Where the value's own text starts: for a YAML block, the line after its key."""
        return self.place(*keys)

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def _search(self, pattern: str, start: int) -> int:
        if (pattern, start) not in self._found:
            self._found[pattern, start] = self._search_from(pattern, start)
        return self._found[pattern, start]

    def _search_from(self, pattern: str, start: int) -> int:
        search = re.compile(pattern).search
        for number in range(start, len(self._lines) + 1):
            text = self._lines[number - 1]
            if search(text) and not text.lstrip().startswith(("#", "//", ";")):
                return number
        return start

    def _locate(self, keys: tuple[Key, ...], done: int = 0, line: int = 1) -> int:
        """These parsers keep no positions, so look for each key in turn in the text."""
        for depth in range(done, len(keys)):
            value = self.get(*keys[: depth + 1])
            if value is None:
                break
            if isinstance(key := keys[depth], str):
                line = self._search(rf"(?<![\w:./-])[\"']?{re.escape(key)}[\"']?\s*[:=]", line)
                continue
            while isinstance(value, list) and value:
                value = value[0]
            if isinstance(value, str):
                line = self._search(re.escape(re.split(r"[\n\\\"]", value)[0]), line)
        return line


class YamlDocument(Document):
    def __init__(self, path: str, text: str) -> None:
        self.reader = YamlReader(path, text)
        super().__init__(path, text, self.reader.data)

    def _span(self, keys: tuple[Key, ...]) -> tuple[int, int]:
        value, span = self.data, (1, 1)
        for key in keys:
            lines = self.reader.lines.get(id(value), {})
            if key not in lines:
                break
            value, span = value[key], lines[key]
        return span

    def _locate(self, keys: tuple[Key, ...], done: int = 0, line: int = 1) -> int:
        return self._span(keys)[0]

    def text_place(self, *keys: Key) -> Place:
        return Place(self.path, self._span(keys)[1])


_TOML_KEY = r"""(?:[\w-]+|"[^"]*"|'[^']*')"""
_TOML_LINE = lazy(rf"\s*(\[{{0,2}})\s*({_TOML_KEY}(?:\s*\.\s*{_TOML_KEY})*)\s*(=|\]+\s*(#|$))")
_JSON_EXTRAS = lazy(r'("(?:[^"\\\n]|\\.)*")|//[^\n]*|/\*.*?(?:\*/|\Z)', re.DOTALL)
_JSON_COMMA = lazy(r'("(?:[^"\\\n]|\\.)*")|,(?=\s*[}\]])')


class TomlDocument(Document):
    def __init__(self, path: str, text: str) -> None:
        import tomli  # unlike tomllib before Python 3.15, it reads TOML 1.1, as ruff and uv do

        try:
            super().__init__(path, text, tomli.loads(text))
        except (ValueError, RecursionError) as error:
            line = re.search(r"at line (\d+)", str(error))
            place = Place(path, int(line[1]) if line else 1)
            raise Unreadable(place, f"it is not valid TOML: {error}") from None

    @cached_property
    def _index(self) -> dict[tuple[Key, ...], int]:
        index: dict[tuple[Key, ...], int] = {}
        counts: dict[tuple[Key, ...], int] = {}
        table: tuple[Key, ...] = ()
        for number, text in enumerate(self._lines, 1):
            match = _TOML_LINE.match(text)
            if not match or bool(match[1]) == (match[3] == "="):
                continue
            parts = [part.strip("\"'") for part in re.findall(_TOML_KEY, match[2])]
            path = () if match[1] else table
            for count, part in enumerate(parts, 1):
                path += (part,)
                index.setdefault(path, number)
                if match[1] == "[[" and count == len(parts):
                    counts[path] = counts.get(path, -1) + 1
                if path in counts:
                    path += (counts[path],)
                    index.setdefault(path, number)
            if match[1] and isinstance(self.get(*path), dict):
                table = path
        return index

    def _locate(self, keys: tuple[Key, ...], done: int = 0, line: int = 1) -> int:
        depth = next((n for n in range(len(keys), 0, -1) if keys[:n] in self._index), 0)
        return super()._locate(keys, depth, self._index.get(keys[:depth], 1))


class IniDocument(Document):
    """`data` maps each section to its options, whose names are in lower case."""

    def __init__(self, path: str, text: str, data: Any = None) -> None:
        """Give `data` when the INI text is only a part of the file."""
        super().__init__(path, text, self._parse(path, text) if data is None else data)

    @staticmethod
    def _parse(path: str, text: str) -> Any:
        import configparser

        parser = configparser.RawConfigParser(strict=False)
        try:
            parser.read_string(text)
        except configparser.Error as error:
            line = getattr(error, "lineno", 0) or getattr(error, "errors", [(1,)])[0][0]
            cause = error.message.partition("\n")[0].partition(": '<")[0]
            raise Unreadable(Place(path, line), f"it is not a valid INI file: {cause}") from None
        return {name: dict(parser[name]) for name in parser.sections()}

    def _locate(self, keys: tuple[Key, ...], done: int = 0, line: int = 1) -> int:
        if keys:
            line = self._search(rf"^\s*\[{re.escape(str(keys[0]))}\]", 1)
        if len(keys) > 1 and self.get(*keys[:2]) is not None:
            line = self._search(rf"(?i)^\s*{re.escape(str(keys[1]))}\s*[:=]", line)
        return line


class JsonDocument(Document):
    """Comments and trailing commas are accepted, as in tsconfig.json."""

    def __init__(self, path: str, text: str) -> None:
        try:
            try:
                data = json.loads(text)
            except ValueError:
                bare = _JSON_EXTRAS.sub(lambda m: m[1] or "\n" * m[0].count("\n"), text)
                data = json.loads(_JSON_COMMA.sub(lambda m: m[1] or "", bare))
        except (ValueError, RecursionError) as error:
            cause = f"it is not valid JSON: {getattr(error, 'msg', error)}"
            raise Unreadable(Place(path, getattr(error, "lineno", 1)), cause) from None
        super().__init__(path, text, data)


D = TypeVar("D", bound=Document)


def _reader(parse: Callable[[str, str], D]) -> Callable[[Tree, str], D | None]:
    def read(tree: Tree, path: str) -> D | None:
        text = tree.read(path)
        return None if text is None else parse(path, text)

    return per_tree(read)


read_yaml = _reader(YamlDocument)
read_toml: Callable[[Tree, str], Document | None] = _reader(TomlDocument)
read_json: Callable[[Tree, str], Document | None] = _reader(JsonDocument)
read_ini: Callable[[Tree, str], Document | None] = _reader(IniDocument)
