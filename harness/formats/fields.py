"""Read a YAML mapping that a person wrote, and collect every fault in it."""

import re
from collections.abc import Collection
from typing import Any

from harness.errors import Place, Unreadable, suggest
from harness.formats.documents import Key, YamlDocument, as_list
from harness.formats.globs import TooManyPatterns, expand_braces
from harness.formats.yaml_spaces import ODD_SPACE, name_of

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_CURLY = "\u2018\u2019\u201c\u201d\u201e"


def fold(word: str) -> str:
    """Letter case, and the choice of `-`, `_` or a space, do not matter in keys and keywords."""
    return re.sub(r"[-_\s]+", "-", word.strip().lower())


class Fields:
    """One mapping. Each getter notes a fault and gives an empty value when the value is wrong."""

    def __init__(
        self,
        document: YamlDocument,
        known: Collection[str],
        faults: list[Unreadable],
        at: tuple[Key, ...] = (),
    ) -> None:
        self.document = document
        self.faults = faults
        self.misspelt: set[str] = set()  # known keys that an unknown one probably stands for
        self._at = at
        self._typed: dict[str, str] = {}
        self._data = document.get(*at)
        if not at:
            self._note_file_faults()
        self.is_mapping = self._data is None or isinstance(self._data, dict)
        if not self.is_mapping:
            what = f"'{at[-1]}'" if at else "the file"
            self.fault(None, f"{what} must be a mapping, with keys from: {', '.join(known)}.")
        elif self._data:
            self._match_keys(known)

    def _note_file_faults(self) -> None:
        reader = self.document.reader
        for line, cause in reader.misplaced:
            self.faults.append(Unreadable(Place(self.document.path, line), f"{cause}."))
        for key, line in reader.repeated:
            self._note(line, f"the key '{key}' is written twice. Keep one.")
        if reader.second_document:
            self._note(reader.second_document, "a second YAML document starts here. Keep one.")

    def _match_keys(self, known: Collection[str]) -> None:
        names = {fold(name): name for name in known}
        written = set(map(fold, self._data))
        unused = [name for name in known if fold(name) not in written]
        for typed in self._data:
            name = names.get(fold(typed))
            line = self.document.place(*self._at, typed).line
            if name is None:
                hint = suggest(typed, unused) or suggest(typed, known)
                self.misspelt.update(key for key in known if f"'{key}'" in hint)
                self._note(line, f"unknown key '{typed}'.{hint or _use(known)}")
            elif name in self._typed:
                self._note(line, f"the key '{name}' is written twice. Keep one.")
            else:
                self._typed[name] = typed

    def _note(self, line: int, cause: str) -> None:
        if self.document.reader.misplaced:
            return  # the file is not shaped as it looks, so any other fault would mislead
        if odd := ODD_SPACE.search(cause):
            cause += f" It holds {name_of(odd[0])}."
        self.faults.append(Unreadable(Place(self.document.path, line), cause))

    def _keys(self, key: str | None) -> tuple[Key, ...]:
        return (*self._at, self._typed[key]) if key in self._typed else self._at

    def fault(self, key: str | None, cause: str, *below: Key) -> None:
        self._note(self.document.place(*self._keys(key), *below).line, cause)

    def lines(self) -> dict[str, int]:
        return {key: self.document.place(*self._keys(key)).line for key in self._typed}

    def raw(self, key: str) -> Any:
        return self._data[self._typed[key]] if key in self._typed else None

    def has(self, key: str) -> bool:
        """An empty value counts as none."""
        value = self.raw(key)
        return bool(value.strip()) if isinstance(value, str) else value not in (None, [], {})

    def is_block(self, key: str) -> bool:
        """Whether its text is written below it, after `|` or `>`."""
        keys = self._keys(key)
        return self.document.text_place(*keys) != self.document.place(*keys)

    def require(self, key: str, advice: str) -> None:
        if self.is_mapping and not self.has(key) and key not in self.misspelt:
            self.fault(key, f"'{key}' is {'empty' if key in self._typed else 'missing'}. {advice}")

    def mapping(self, key: str, known: Collection[str]) -> "Fields | None":
        return Fields(self.document, known, self.faults, self._keys(key)) if self.has(key) else None

    def text(self, key: str) -> str:
        """The text exactly as written."""
        return self._text(key, self.raw(key)) if self.has(key) else ""

    def code(self, key: str) -> str:
        """A pattern or a name. Unlike prose, it is changed by the marks of a word processor."""
        return self._as_code(key, self.text(key))

    def command(self, key: str) -> str:
        """To a shell, a no-break space is a letter, however YAML quotes it."""
        if (text := self.text(key).strip()).isascii():
            return text
        if odd := ODD_SPACE.search(re.sub(r"'[^']*'|\"[^\"]*\"| #.*|(?m:^#.*)", "", text)):
            self.fault(key, f"'{key}' holds {name_of(odd[0])}. Type a plain space.")
            return text
        return self._as_code(key, text) if text[:1] in _CURLY else text

    def _as_code(self, key: str, text: str, *below: Key) -> str:
        if not text.isascii():
            line = self.document.text_place(*self._keys(key), *below).line
            odd, wrapped = ODD_SPACE.search(text), text[0] in _CURLY and text[-1] in _CURLY
            if (odd or wrapped) and line in self.document.reader.non_ascii:
                what = name_of(odd[0]) if odd else "curly quotes"
                self._note(line, f"'{key}' holds {what}. Retype it, or quote it if it is meant.")
        return text

    def _text(self, key: str, value: Any, *below: Key) -> str:
        if type(value) in (str, int):
            return str(value)
        kind = {list: "a list", dict: "a mapping", float: "a number", bool: "true or false"}
        found = kind.get(type(value), "nothing")
        self.fault(key, f"'{key}' needs text, but YAML reads {found}. Put it in quotes.", *below)
        return ""

    def items(self, key: str, separator: str = "") -> list[tuple[int, str]]:
        """Each text with its index. A lone text is a list; `separator` is a regex to split at."""
        found = []
        for index, value in enumerate(as_list(self.raw(key)) if self.has(key) else []):
            text = self._text(key, value, index)
            parts = re.split(separator, text) if separator else [text]
            found += [(index, part) for part in parts if part.strip()]
        return found

    def texts(self, key: str, separator: str = "") -> tuple[str, ...]:
        items = self.items(key, separator)
        return tuple(self._as_code(key, text.strip(), at) for at, text in items)

    def paths(self, key: str) -> list[tuple[int, str]]:
        """Globs, each with its index."""
        items = self.items(key, r"\n|,\s+(?![^{]*\})")
        found = [(at, self._as_code(key, text.strip(), at)) for at, text in items]
        for at, pattern in found:
            try:
                expand_braces(pattern, limit=256)
            except TooManyPatterns as error:
                self.fault(key, f"{error.cause}. Split it.", at)
        return found

    def check_format(self) -> None:
        if self.has("format") and str(self.raw("format")) != "1":
            self.fault("format", "this release reads only 'format: 1'. Upgrade harness.")

    def choice(self, key: str, choices: Collection[str]) -> str:
        text = self.text(key)
        return text and self._choose(key, text, choices)

    def choices(self, key: str, choices: Collection[str]) -> tuple[str, ...]:
        picked = (self._choose(key, text, choices, at) for at, text in self.items(key, "[,+]"))
        return tuple(dict.fromkeys(filter(None, picked)))

    def _choose(self, key: str, text: str, choices: Collection[str], *below: Key) -> str:
        if found := next((choice for choice in choices if fold(choice) == fold(text)), None):
            return found
        hint = suggest(text.strip(), choices) or _use(choices)
        self.fault(key, f"'{key}' cannot be '{text.strip()}'.{hint}", *below)
        return ""

    def _word(self, key: str) -> str:
        return self._as_code(key, str(self.raw(key)).strip())

    def flag(self, key: str) -> bool | None:
        if not self.has(key):
            return None
        if (value := _FLAGS.get(self._word(key).lower())) is None:
            self.fault(key, f"'{key}' must be true or false.")
        return value

    def number(self, key: str, least: float, most: float, *, whole: bool = False) -> float | None:
        if not self.has(key):
            return None
        text = self._word(key)
        if re.fullmatch(r"-?[0-9]{1,18}(\.[0-9]+)?|\.[0-9]+", text):
            value = float(text)
            if least <= value <= most and (value.is_integer() or not whole):
                return int(value) if whole else value
        kind = "a whole number" if whole else "a number"
        self.fault(key, f"'{key}' must be {kind} from {least:,} to {most:,}.")
        return None


def _use(words: Collection[str]) -> str:
    return f" Use: {', '.join(words)}."
