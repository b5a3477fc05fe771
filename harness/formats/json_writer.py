"""New JSON text, laid out as Prettier and Biome do it."""

import json
import unicodedata
from typing import Any

WIDTH = 80


def render_json(data: Any, width: int = WIDTH) -> str:
    return _rendered(data, "", 0, width) + "\n"


def _rendered(value: Any, margin: str, taken: int, width: int) -> str:
    """`taken` is the room that the key and the comma need on the value's line."""
    line = json.dumps(value, ensure_ascii=False)
    if not value or not isinstance(value, dict | list | tuple):
        return line
    if isinstance(value, dict):
        entries = [(f"{json.dumps(key, ensure_ascii=False)}: ", value[key]) for key in value]
    else:
        entries = [("", item) for item in value]
        flat = not any(item and isinstance(item, dict | list | tuple) for item in value)
        if flat and len(margin) + taken + _width(line) <= width:
            return line
    inner = margin + "  "
    rows = (
        inner + lead + _rendered(item, inner, _width(lead) + (number < len(entries)), width)
        for number, (lead, item) in enumerate(entries, 1)
    )
    return f"{line[0]}\n" + ",\n".join(rows) + f"\n{margin}{line[-1]}"


def _width(text: str) -> int:
    shown = (char for char in text if not unicodedata.combining(char))
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in shown)
