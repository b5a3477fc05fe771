"""One cause, one finding: what one changed line does is said once."""

from collections.abc import Collection, Iterable

from harness.audit.changes import Change
from harness.audit.weakening.losses import listed
from harness.errors import Place

_LEVELS = ("failure", "warning", "notice")
# The loss of a whole check explains that of its thresholds, tests and rules.
_WIDEST_FIRST = ("", "unknown", "harness", "steps", "thresholds", "tests", "assertions", "rules")
# None of these explains another, as in `pytest -k fast --cov-fail-under=10`, so each is said.
_APART = {"thresholds", "tests", "assertions"}


def merged(changes: Iterable[Change], constraints: Collection[str]) -> list[Change]:
    """The gravest come first. `constraints` are the declared ids."""
    groups: list[list[Change]] = []
    by_place: dict[Place, list[list[Change]]] = {}
    for change in sorted(dict.fromkeys(changes), key=_rank):
        here = by_place.setdefault(change.place, [])
        if group := next((group for group in here if _explains(group[0], change)), None):
            group.append(change)
        else:
            here.append([change])
            groups.append(here[-1])
    return [_as_one(group, constraints) for group in groups]


def _rank(change: Change) -> tuple[int, int]:
    return _LEVELS.index(change.level), (*_WIDEST_FIRST, change.kind).index(change.kind)


def _explains(first: Change, other: Change) -> bool:
    if first.message == other.message:
        return True
    return other.level != "notice" and bool(
        first.lost or first.kind or other.kind == "suppressions"
    )


def _as_one(group: list[Change], constraints: Collection[str]) -> Change:
    first = group[0]
    affects = tuple(dict.fromkeys(change.id for change in group if change.id in constraints))
    said = [first, *(change for change in group if {first.kind, change.kind} <= _APART)]
    message = " ".join(dict.fromkeys(change.message for change in said))
    if others := [name for name in affects if name != first.id]:
        message += f" The same line affects {listed(others, 'constraint')}."
    edit = "\n".join(dict.fromkeys(change.edit for change in group if change.edit))
    return first._replace(message=message, edit=edit, affects=affects, parts=tuple(group))
