"""What a team declares."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from harness.errors import Place
from harness.formats.globs import path_selector

LEVELS = ("unverified", "agent", "deterministic")  # weakest first
SCOPES = ("commit", "pr", "session-end")
TOOL_CALL = "tool-call"  # one more scope, which judges what an agent is about to do, and no files
CHECK_KINDS = ("regex", "ast", "imports", "secrets", "command", "also_change", "files", "shell")
FILE_MODES = ("frozen", "append-only", "forbidden")


def usual_scope(check: Mapping[str, Any]) -> str:
    """That of a constraint which names none."""
    return TOOL_CALL if "shell" in check else "pr"


class Origin(NamedTuple):
    """The sentence of an instruction file that a constraint stands for."""

    file: str
    line: int
    text: str

    @property
    def place(self) -> Place:
        return Place(self.file, self.line)

    def stands_in(self, text: str) -> bool:
        """As a whole sentence, however it is wrapped, stressed or punctuated there."""
        words = r"[\W_]+".join(re.findall(r"[^\W_]+", self.text))
        start, end = r"(?:^|[.!?)\]\n])[^\w\n]*_*", r"_*[^\w\n]*?(?:[.!?]|$|\n(?![ \t]*[a-z]))"
        return bool(words and re.search(f"{start}(?i:{words}){end}", text))


class Constraint(NamedTuple):
    id: str
    rule: str
    enforcement: str
    place: Place
    why: str = ""
    scope: tuple[str, ...] = ("pr",)  # HARNESS.md may name others, such as "weekly"
    paths: tuple[str, ...] = ()
    tool: str = ""
    rules: tuple[str, ...] = ()
    # One of CHECK_KINDS as a key. `ast` comes with `language`; `imports.forbid` is a list.
    check: Mapping[str, Any] = {}
    prompt: str = ""
    bad: tuple[str, ...] = ()
    good: tuple[str, ...] = ()
    learned_from: tuple[str, ...] = ()  # the reflections or commits that taught it
    written_in: Origin | None = None
    old_violations: int = 0  # how many a check of the whole tree tolerates
    # The line of each key that was written, for pointing at it.
    lines: Mapping[str, int] = {}

    def __eq__(self, other: object) -> bool:
        """`lines` says how it was written, not what it asks."""
        return isinstance(other, Constraint) and self[:-1] == other[:-1]

    def __ne__(self, other: object) -> bool:
        return not self == other

    @property
    def from_markdown(self) -> bool:
        """Plugin-format constraints may describe their tool in prose."""
        return self.place.file.endswith(".md")

    @property
    def needs_base(self) -> bool:
        """Whether only a comparison with a base shows each violation."""
        on_change = "also_change" in self.check or self.check.get("files") in FILE_MODES[:2]
        return on_change or self.old_violations > 0

    def place_of(self, key: str) -> Place:
        return Place(self.place.file, self.lines.get(key, self.place.line))

    def covers(self, path: str) -> bool:
        """Whether `paths` takes in this file. Without `paths`, it takes in every file."""
        return not self.paths or _selector(self.paths)(path)


_selector = lru_cache(maxsize=1024)(path_selector)
