"""A change to a file, for a terminal."""

import difflib
from collections.abc import Iterator

from harness.text.escape import Paint, printable


def diff_lines(before: str, after: str, paint: Paint, context: int = 1) -> Iterator[str]:
    lines = difflib.unified_diff(before.splitlines(), after.splitlines(), n=context, lineterm="")
    for line in list(lines)[2:]:
        colour = {"+": "green", "-": "red"}.get(line[0], "dim")
        yield paint(colour, printable("..." if line[0] == "@" else line))
