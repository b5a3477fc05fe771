"""The base's `guard` setting decides the level of each change, and may not be relaxed unseen."""

from collections.abc import Iterable, Iterator

from harness.audit.changes import Change
from harness.audit.weakening.sides import Sides
from harness.errors import Place
from harness.records.guard import MODES, STRICT
from harness.records.settings import read_settings, settings_file


def apply(found: Iterable[Change], sides: Sides) -> list[Change]:
    guard = read_settings(sides.base.tree)[0].guard
    kept = []
    for change in found:
        mode = guard[change.kind] if change.kind else None
        if mode == "show" and change.level == "failure":
            change = change._replace(level="warning")
        # In a kind that can fail under `strict`, a warning is about something milder.
        elif mode == "fail" and change.level == "warning" and STRICT[change.kind] == "show":
            change = change._replace(level="failure")
        if mode != "off":
            kept.append(change)
    return kept


def changes(sides: Sides) -> Iterator[Change]:
    base, head = sides.base.tree, sides.head.tree
    before, (after, faults) = read_settings(base)[0].guard, read_settings(head)
    rank = MODES.index
    relaxed = {kind: mode for kind, mode in after.guard.items() if rank(mode) < rank(before[kind])}
    if not relaxed:
        for fault in faults:
            yield Change("warning", "settings", f"This is not used: {fault.cause}", fault.place)
        return
    file = settings_file(head) if settings_file(head) in head else settings_file(base)
    change = sides.by_new.get(file)
    place = Place(file, max(change.hunks[0].new.start, 1) if change and change.hunks else 1)
    moves = ", ".join(f"{kind} from {before[kind]} to {mode}" for kind, mode in relaxed.items())
    why = f" The file has a fault: {faults[0].cause}" if faults else ""
    message = f"The setting `guard` is relaxed for later pull requests: {moves}.{why}"
    lost = frozenset(f"guard:{kind}:{mode}" for kind, mode in relaxed.items())
    yield Change("failure", "guard", message, place, lost=lost)
