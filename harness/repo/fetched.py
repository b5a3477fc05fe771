"""How a file from another repository is named: OWNER/NAME@COMMIT/PATH."""

from typing import NamedTuple

from harness.text.regex import lazy

_NAME = lazy(r"([\w-]+/[\w.-]+)@([0-9a-f]{12})(?:/(.*))?")


class Origin(NamedTuple):
    repository: str
    commit: str
    path: str = ""

    @property
    def folder(self) -> str:
        """Where that repository stands among a tree's `mounts`."""
        return f"{self.repository}@{self.commit[:12]}"


def origin(path: str) -> Origin | None:
    """None for a path in the audited repository itself."""
    found = _NAME.fullmatch(path) if "@" in path else None
    return Origin(found[1], found[2], found[3] or "") if found else None
