"""What a comparison with the base finds."""

from typing import Literal, NamedTuple

from harness.errors import Place

Level = Literal["failure", "warning", "notice"]


class Change(NamedTuple):
    """What a pull request did to enforcement."""

    level: Level
    id: str  # the constraint's, or the tool's when none declares it
    message: str
    place: Place  # the line that did it
    edit: str = ""  # the edit to the constraint that would make the change honest
    # What is lost. An approval covers a later push only while that loses nothing more.
    lost: frozenset[str] = frozenset()
    old: bool = False  # drift that the base has too
    kind: str = ""  # which row of the `guard` setting decides its level; empty for a fixed level
    affects: tuple[str, ...] = ()  # the declared constraints
    parts: tuple["Change", ...] = ()  # all that its line does, each under its own id
