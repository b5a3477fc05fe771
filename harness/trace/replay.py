"""The state of one simulated run of a step."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from harness.errors import Place
from harness.tools.base import Reaction

# Stands for what a failing check printed: not empty, and otherwise unknown.
FINDINGS = "\ue001"
# Stands for the names of the files that the pull request changes.
CHANGED = "\ue002"


class Hop(NamedTuple):
    place: Place


class Note(NamedTuple):
    place: Place
    why: str
    fix: str = ""
    cause: str = ""


class Stream:
    def __init__(self, text: str = "") -> None:
        self.text = text
