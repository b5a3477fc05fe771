"""One thing that a pull request taught, on its way to a file."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from harness.records.reflection_writer import NewReflection, reflection_file

MAX_WORDS_CHARS = 2_000
MAX_EXAMPLES = 5  # of each kind

_FENCE = re.compile(r"\s*(`{3,}|~{3,})([^`]*)")


class Note(NamedTuple):
    name: str  # ends the file's name, and stays the same however it is worded
    # "fields" are a reflection that its author wrote out in full.
    kind: Literal["fields", "section", "review", "violation", "waiver"]
    words: str  # as they were said, less any secret
    entry: NewReflection

    def file(self) -> tuple[str, str]:
        return reflection_file(self.entry, self.name)


def distinct(items: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, items)))[:MAX_EXAMPLES]


def visible_lines(markdown: str) -> Iterator[tuple[str, str | None]]:
    """Each line that a reader sees, with the label of the code fence that it is in, if any.

    What an HTML comment hides was never reviewed, so it is dropped.
    """
    fence, label, hidden = "", "", False
    for line in markdown.removeprefix("\ufeff").splitlines():
        if hidden:
            if "-->" not in line:
                continue
            line, hidden = line.partition("-->")[2], False
        mark = _FENCE.fullmatch(line)
        if fence:
            yield line, label
            if mark and mark[1].startswith(fence) and not mark[2].strip():
                fence = ""
        elif mark:
            fence, label = mark[1], mark[2].strip()
            yield line, label
        else:
            # A code span may quote the sign that starts a comment.
            for found in reversed(list(re.finditer(r"`[^`]*`|(<!--.*?(?:-->|$))", line))):
                if found[1]:
                    hidden = hidden or not found[1].endswith("-->")
                    line = line[: found.start()] + line[found.end() :]
            yield line.rstrip(), None
