"""What a Rust expression comes to. Beside these: a text, a list, a bool, and COMPUTED."""

from typing import Any, NamedTuple

from harness.errors import Place
from harness.tools.base import COMPUTED


class Struct(NamedTuple):
    name: str
    fields: dict[str, Any]


class Result(NamedTuple):
    """`Ok(value)`, or the `Err` of a failure with this status."""

    status: int = 0
    value: Any = COMPUTED


class Exit(NamedTuple):
    """An `ExitStatus`, or the `Output` that holds one."""

    status: int


class Command:
    def __init__(self, words: list[str], place: Place, *, checked: bool) -> None:
        self.words = words
        self.place = place
        self.checked = checked  # duct and xshell make a failure an `Err`, and std does not
        self.folder = "."
        self.env: dict[str, str] = {}


class Return(Exception):
    def __init__(self, value: Any) -> None:
        self.value = value


class Abort(Exception):
    def __init__(self, status: int) -> None:
        self.status = status


def words_of(*values: Any) -> list[str]:
    found: list[str] = []
    for value in values:
        found += (
            words_of(*value) if type(value) is list else [value if type(value) is str else COMPUTED]
        )
    return found
