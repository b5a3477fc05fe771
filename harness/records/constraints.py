"""What a team declares."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from harness.errors import Place
from harness.records.globs import IgnoreRules, path_selector

LEVELS = ("unverified", "agent", "deterministic")  # weakest first
SCOPES = ("commit", "pr", "session-end")
CHECK_KINDS = ("regex", "ast", "imports", "secrets", "command")


@dataclass(frozen=True)
class Constraint:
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
    check: Mapping[str, Any] = field(default_factory=dict)
    prompt: str = ""
    bad: tuple[str, ...] = ()
    good: tuple[str, ...] = ()
    # The line of each key that was written, for pointing at it.
    lines: Mapping[str, int] = field(default_factory=dict, compare=False)

    @property
    def from_markdown(self) -> bool:
        """Plugin-format constraints may describe their tool in prose."""
        return self.place.file.endswith(".md")

    def place_of(self, key: str) -> Place:
        return Place(self.place.file, self.lines.get(key, self.place.line))

    def covers(self, path: str) -> bool:
        """Whether `paths` takes in this file. Without `paths`, it takes in every file."""
        return not self.paths or self._selector(path)

    @cached_property
    def _selector(self) -> IgnoreRules:
        return path_selector(self.paths)
