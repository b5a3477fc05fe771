"""A fetch that fails must neither look like a weakening nor hide one in silence."""

from collections.abc import Collection, Iterator

from harness.audit.changes import Change
from harness.errors import HarnessError
from harness.trace.ci import Trace


def withhold(base: Trace, head: Trace) -> bool:
    """Where a change moves a ref, and only one version could be read, read neither.

    True when that is so, and both trees have to be traced again.
    """
    if not (fetching := head.remotes.fetching):
        return False
    old, new = base.remotes.references, head.remotes.references
    moved = {uses: (old | new)[uses] for uses in old.keys() ^ new.keys()}
    failed = {_target(uses): uses for uses, each in moved.items() if each.failure}
    read = [uses for uses, each in moved.items() if each.path and _target(uses) in failed]
    for uses in read:
        fetching.withheld[uses] = HarnessError(f"{failed[_target(uses)]} could not be read")
    return bool(read)


def changes(head: Trace, changed: Collection[str]) -> Iterator[Change]:
    """What no run can read is only a notice, unless the change touches the file that calls it."""
    for (uses, _), each in head.remotes.failures.items():
        from harness.github.fetcher import Unreachable

        loud = isinstance(each.failure, Unreachable) or each.place.file in changed
        message = f"{uses} was not read, so the checks in it are not compared: {each.failure}."
        yield Change("warning" if loud else "notice", "fetch", message, each.place)


def _target(uses: str) -> str:
    return uses.partition("@")[0].lower()
