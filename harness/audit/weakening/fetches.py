"""A fetch that fails must not hide a weakening in silence."""

from collections.abc import Iterator

from harness.audit.changes import Change
from harness.audit.weakening.sides import Sides


def changes(sides: Sides) -> Iterator[Change]:
    """What no run can read is only a notice, unless the change touches the file that calls it."""
    for uses, place, error in sides.head.trace.remotes.failures.values():
        from harness.github.fetcher import Unreachable

        loud = isinstance(error, Unreachable) or place.file in sides.by_new
        message = f"{uses} was not read, so the checks in it are not compared: {error}."
        yield Change("warning" if loud else "notice", "fetch", message, place)
