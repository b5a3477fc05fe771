"""One thing that a pull request taught, on its way to a file."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from harness.records.reflection_writer import NewReflection, reflection_file

MAX_WORDS_CHARS = 2_000
MAX_EXAMPLES = 5  # of each kind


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
