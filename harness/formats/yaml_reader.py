"""YAML as GitHub reads it (`on` is a word, not true), with lines, under limits."""

import re
from typing import Any

import yaml

from harness.errors import Place, Unreadable
from harness.formats import yaml_spaces
from harness.text.regex import lazy

MAX_DEPTH = 100
MAX_NODES = 200_000  # after aliases are expanded

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WORDS: dict[str, bool | None] = {"": None, "~": None}
for _word, _value in (("null", None), ("true", True), ("false", False)):
    _WORDS |= dict.fromkeys((_word, _word.title(), _word.upper()), _value)
# JSON writes an emoji as two escapes, which YAML refuses.
_PAIR = lazy(r"(?<!\\)\\u([dD][89abAB][0-9a-fA-F]{2})\\u([dD][c-fC-F][0-9a-fA-F]{2})")
_NUMBER = lazy(r"[-+]?\d{1,18}(\.\d+)?")

# For each container, by id: key or index -> (its line, the line where its value's text starts).
Lines = dict[int, dict[Any, tuple[int, int]]]


def _one_escape(pair: re.Match[str]) -> str:
    high, low = (int(half, 16) & 0x3FF for half in pair.groups())
    return f"\\U{0x10000 + (high << 10 | low):08x}"


class YamlReader:
    """Builds from the event stream, so that limits apply before anything is expanded."""

    def __init__(self, path: str, text: str, *, typed: bool = True) -> None:
        """Unless `typed`, every scalar stays text."""
        self.path = path
        self.lines: Lines = {}
        self.repeated: list[tuple[str, int]] = []  # keys written twice in one mapping
        self.merges: list[int] = []  # the lines of `<<` keys
        self.second_document: int | None = None
        self.non_ascii: set[int] = set()  # the lines of unquoted scalars that are not ASCII
        self.misplaced: list[tuple[int, str]] = []  # odd spaces that change its shape
        self._plain = _plain if typed else str
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._kept: list[Any] = []  # an id stays unique only while its object lives
        self._nodes = 0
        try:
            self._next = _Loader(
                _PAIR.sub(_one_escape, text) if path.endswith(".json") else text
            ).get_event
            self.data = self._document()
        except yaml.MarkedYAMLError as error:
            line, cause = self._blame(error, text.rstrip("\n").split("\n"))
            raise Unreadable(Place(path, line), f"it is not valid YAML: {cause}") from None
        except yaml.reader.ReaderError as error:
            line = text.count("\n", 0, max(0, text.find(chr(error.character)))) + 1
            cause = f"it holds the control character U+{error.character:04X}"
            raise Unreadable(Place(path, line), f"it is not valid YAML: {cause}") from None

    def _blame(self, error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
        """The parser's words never name a no-break space, and seldom a tab."""
        if self.misplaced:
            return self.misplaced[0]
        for mark in filter(None, (error.context_mark, error.problem_mark)):
            line = "".join(lines[mark.line : mark.line + 1])
            if cause := yaml_spaces.cause_at(line, mark.column):
                return mark.line + 1, cause
            if line.startswith("```"):
                return mark.line + 1, "this is a Markdown code fence. Remove both of its lines"
        last = error.problem_mark.line + 1 if error.problem_mark else 1
        return min(last, len(lines)), str(error.problem)

    def _document(self) -> Any:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            return None
        data = self._value(self._next(), 0)
        self._next()
        if isinstance(self._next(), yaml.DocumentStartEvent):
            event = self._next()
            if getattr(event, "value", None) != "":
                self.second_document = event.start_mark.line + 1
        return data

    def _refuse(self, event: Any, cause: str) -> Unreadable:
        return Unreadable(Place(self.path, event.start_mark.line + 1), cause)

    def _value(self, event: Any, depth: int, beside_key: bool = False) -> Any:
        before = self._nodes
        self._nodes += 1
        kind = type(event)
        value: Any
        if kind is yaml.ScalarEvent:
            value = event.value if event.style or event.tag else self._plain(event.value)
            if not (event.style or event.value.isascii()):
                self._note_spaces(event, beside_key)
        elif kind is yaml.AliasEvent:
            if event.anchor not in self._anchors:
                raise self._refuse(event, f"the alias *{event.anchor} has no anchor before it")
            value, size = self._anchors[event.anchor]
            self._nodes += size
        elif depth > MAX_DEPTH:
            raise self._refuse(event, f"it is nested more than {MAX_DEPTH} levels deep")
        else:
            value = (self._mapping if kind is yaml.MappingStartEvent else self._list)(depth + 1)
            self._kept.append(value)
        if self._nodes > MAX_NODES:
            raise self._refuse(event, f"it expands to more than {MAX_NODES:,} values")
        if event.anchor and kind is not yaml.AliasEvent:
            self._anchors[event.anchor] = (value, self._nodes - before)
        return value

    def _note_spaces(self, event: Any, beside_key: bool) -> None:
        self.non_ascii.add(line := event.start_mark.line + 1)
        if (yaml_spaces.AS_VALUE if beside_key else yaml_spaces.AS_KEY_OR_ITEM).match(event.value):
            self.misplaced.append((line, yaml_spaces.misplaced(event.value)))

    def _list(self, depth: int) -> list[Any]:
        items: list[Any] = []
        lines = self.lines[id(items)] = {}
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            lines[len(items)] = (event.start_mark.line + 1, _text_line(event))
            items.append(self._value(event, depth))
        return items

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        lines = self.lines[id(mapping)] = {}
        merged = []
        while type(start := self._next()) is not yaml.MappingEndEvent:
            read = self._value(start, depth)
            key = start.value if type(start) is yaml.ScalarEvent else str(read)
            event = self._next()
            value = self._value(event, depth, event.start_mark.line == start.start_mark.line)
            if key == "<<":
                self.merges.append(start.start_mark.line + 1)
                merged += value if isinstance(value, list) else [value]
                continue
            if key in mapping:
                self.repeated.append((key, start.start_mark.line + 1))
            mapping[key] = value
            lines[key] = (start.start_mark.line + 1, _text_line(event))
        for source in merged:
            for key in source if isinstance(source, dict) else ():
                mapping.setdefault(key, source[key])
                lines.setdefault(key, self.lines[id(source)][key])
        return mapping


def _text_line(event: Any) -> int:
    return int(event.start_mark.line) + (2 if getattr(event, "style", "") in ("|", ">") else 1)


def _plain(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if text[-1].isdigit() and (number := _NUMBER.fullmatch(text)):
        return float(text) if number[1] else int(text)
    return text
