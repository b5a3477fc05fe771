"""Comments that switch a tool off for a whole file."""

import re
from typing import NamedTuple

from harness.errors import Place
from harness.formats.remedy import Fix, RemoveText, ReplaceText
from harness.repo.scans import of_file
from harness.repo.tree import MAX_SOURCE_BYTES, Tree, decode
from harness.tools.base import Answer, rule_off
from harness.tools.paths import line_at


class Comment(NamedTuple):
    text: str
    place: Place
    indented: bool = False
    leading: bool = False  # nothing but comments stands before it

    def turns_off(self, rule: str | None) -> Answer:
        why = f"'{self.text}' turns {rule or 'the check'} off for the whole file."
        return rule_off(why, self._removal(rule or ""), self.place)

    def _removal(self, rule: str) -> Fix:
        """Of a comment that lists several rules, only this one goes."""
        item = rf"(?<![\w/-]){re.escape(rule)}(?![\w/=-])"
        rest = re.sub(rf"{item}\s*,\s*|\s*,\s*{item}", "", self.text, count=1)
        if rule and rest != self.text:
            return ReplaceText(
                self.place, self.text, rest, f"Remove {rule} from the comment at {self.place}."
            )
        say = f"Remove the comment at {self.place}."
        if self.text.startswith("/*") and not self.text.endswith("*/"):
            return say  # only its start is known
        return RemoveText(self.place, "" if self.text.startswith(("#", "//")) else self.text, say)


def comment_at(path: str, text: str, match: re.Match[str], group: int = 0) -> Comment:
    """The comment that a match, or one of its groups, holds whole."""
    return Comment(match[group].strip(), line_at(path, text, match.start(group)))


@of_file
def find_comment(text: str, path: str, pattern: str, group: int = 0) -> Comment | None:
    """The first that a pattern, or one of its groups, holds whole."""
    match = re.search(pattern, text)
    return comment_at(path, text, match, group) if match else None


def source(tree: Tree, path: str) -> str:
    """A file's text; empty when the file does not exist yet. For source code, see `repo.scans`."""
    return decode(tree.read_bytes(path, MAX_SOURCE_BYTES) or b"") if path in tree else ""
