"""Comments that switch a tool off for a whole file."""

import re
from typing import NamedTuple

from harness.errors import Place
from harness.formats.remedy import RemoveText
from harness.repo.tree import Tree, decode
from harness.tools.base import Answer, rule_off
from harness.tools.paths import line_at

MAX_SOURCE_BYTES = 64 * 1024 * 1024


class Comment(NamedTuple):
    text: str
    place: Place
    indented: bool = False
    leading: bool = False  # nothing but comments stands before it

    def turns_off(self, rule: str | None) -> Answer:
        why = f"'{self.text}' turns {rule or 'the check'} off for the whole file."
        part = "" if self.text.startswith(("#", "//")) else self.text
        fix = RemoveText(self.place, part, f"Remove the comment at {self.place}.")
        return rule_off(why, fix, self.place)


def comment_at(path: str, text: str, match: re.Match[str], group: int = 0) -> Comment:
    """The comment that a match, or one of its groups, holds whole."""
    return Comment(match[group].strip(), line_at(path, text, match.start(group)))


def source(tree: Tree, path: str) -> str:
    """A file's text; empty when the file does not exist yet."""
    return decode(tree.read_bytes(path, MAX_SOURCE_BYTES) or b"") if path in tree else ""
