"""Places in a repository, and the errors that point at them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

Warn = Callable[[str], None]  # how a lower layer reaches the user, since only cli/ prints


class Place(NamedTuple):
    file: str
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class HarnessError(Exception):
    """The command could not run. The message says why and what to do; the exit code is 2."""


class Unreadable(HarnessError):
    """One file cannot be used."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(f"{place}: {cause}")
        self.place = place
        self.cause = cause


class InvalidInput(HarnessError):
    """Every fault found in what the user wrote, reported in one pass."""

    def __init__(self, faults: Iterable[Unreadable]) -> None:
        self.faults = list(faults)
        super().__init__("\n".join(map(str, self.faults)))


def suggest(word: str, choices: Iterable[str]) -> str:
    """A ' Did you mean ...?' sentence, or nothing when no choice is close."""
    from difflib import get_close_matches

    close = get_close_matches(word.lower(), list(choices), n=1, cutoff=0.6)
    return f" Did you mean '{close[0]}'?" if close else ""
