"""A fetch that fails must not hide a weakening in silence."""

from collections.abc import Iterator

from harness.audit.changes import Change
from harness.audit.weakening.sides import Sides


def changes(sides: Sides) -> Iterator[Change]:
    """What no run can read is only a notice, unless the change touches the file that calls it."""
    for (uses, caller), each in sides.head.trace.remotes.failures.items():
        from harness.github.fetcher import Unreachable

        loud = isinstance(each.failure, Unreachable) or caller in sides.by_new
        message = f"{uses} was not read, so the checks in it are not compared: {each.failure}."
        yield Change("warning" if loud else "notice", "fetch", message, each.place)
