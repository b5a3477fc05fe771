"""A write that one of the repository's settings forbids. Asking again would be of no use.

A push or a call to the API raises `Refused`. Whoever can go on without that write calls `skip`,
and the command line reports all that was skipped once, when the command ends.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from harness.errors import HarnessError


class Refused(HarnessError):
    def __init__(self, setting: str, detail: str = "") -> None:
        super().__init__(f"{setting} {detail}".strip())
        self.setting = setting  # the cause and what to change, in Markdown; the same for each write
        self.detail = detail  # GitHub's own words, as plain text


class Skipped(NamedTuple):
    setting: str
    detail: str
    what: str  # one line of Markdown
    content: str  # Markdown for the job summary, where nothing else has it


_collectors: list[list[Skipped]] = []


@contextmanager
def collecting() -> Iterator[list[Skipped]]:
    """Where one command runs others, the outermost gets all, so that a cause is said once."""
    _collectors.append([])
    try:
        yield _collectors[-1]
    finally:
        _collectors.pop()


def skip(refused: Refused, what: str, content: str = "") -> None:
    """With nobody collecting, it would go unsaid, so then it is an error."""
    if not _collectors:
        raise refused
    _collectors[0].append(Skipped(refused.setting, refused.detail, what, content))


def skipped() -> list[Skipped]:
    return _collectors[0] if _collectors else []
