"""Add to a JSON text by insertion alone, so that every byte of it is kept."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from harness.repo.write import line_end

_DECODER = json.JSONDecoder()
_GAP = re.compile(r"[\s,:]*")


def append_item(text: str, keys: Sequence[str], item: Any) -> str:
    """Put `item` last in the list at `keys`, which are made where they are missing.

    Raises ValueError when the text is not JSON, or something else stands at those keys.
    """
    json.loads(text)
    start = _skip(text, 0)
    for depth, key in enumerate(keys):
        if text[start] != "{":
            raise ValueError(f"'{'.'.join(keys[:depth]) or 'the top'}' is not an object")
        if (found := dict(_members(text, start)).get(key)) is None:
            value: Any = [item]
            for name in reversed(keys[depth:]):
                value = {name: value}
            return _insert(text, start, value, depth)
        start = found
    if text[start] != "[":
        raise ValueError(f"'{'.'.join(keys)}' is not a list")
    return _insert(text, start, [item], len(keys))


def _skip(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _members(text: str, start: int) -> Iterator[tuple[str, int]]:
    """Each key of the object at `start`, and where its value starts."""
    at = _skip(text, start + 1)
    while text[at] != "}":
        key, at = _DECODER.raw_decode(text, at)
        at = _skip(text, at)
        yield key, at
        at = _skip(text, _DECODER.raw_decode(text, at)[1])


def _insert(text: str, start: int, addition: Any, depth: int) -> str:
    """Put the contents of `addition` at the end of the container at `start`."""
    existing, stop = _DECODER.raw_decode(text, start)
    at = len(text[: stop - 1].rstrip())
    indent = found[1] if (found := re.search(r"\n([ \t]+)\S", text)) else "  "
    margin = line_end(text) + indent * depth
    lines = json.dumps(addition, indent=indent).split("\n")[1:-1]
    closing = "" if "\n" in text[at:stop] else margin
    added = "," * bool(existing) + "".join(margin + line for line in lines) + closing
    return text[:at] + added + text[at:]
