"""A setting, and what was found of it."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from harness.setup.doctor.installed import Installed
from harness.setup.doctor.repository import Repository

Status = Literal["fine", "missing", "unknown"]


class Finding(NamedTuple):
    status: Status
    why: str
    commands: tuple[str, ...] = ()  # for a POSIX shell
    breaks: bool = False  # an optional setting that is half made, and so fails a run


def fine(why: str) -> Finding:
    return Finding("fine", why)


def missing(why: str, *commands: str) -> Finding:
    return Finding("missing", why, commands)


def unknown(why: str) -> Finding:
    return Finding("unknown", why)


def gravest(found: Sequence[Finding]) -> Finding:
    """Those with the worst status, as one."""
    status = min((each.status for each in found), key=("missing", "unknown", "fine").index)
    same = [each for each in found if each.status == status]
    commands = tuple(command for each in same for command in each.commands)
    return Finding(status, " ".join(each.why for each in same), commands)


class Setting(NamedTuple):
    id: str
    title: str
    needed: Callable[[Installed], bool]
    examine: Callable[[Repository], Finding]  # it may raise GitHubError or NoToken
    # What `init` asks for. One that is right in most repositories has none.
    advice: Callable[[Installed], str] | None = None
    optional: bool = False
