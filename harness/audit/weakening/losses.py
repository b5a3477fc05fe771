"""Words and tokens for what a constraint loses."""

from collections.abc import Iterable, Sequence

from harness.audit.assessment import Spot
from harness.records.constraints import Constraint


def tokens(constraint: Constraint, spots: Iterable[Spot]) -> frozenset[str]:
    """The same loss gives the same tokens, whether CI or the constraint was edited to cause it."""
    return frozenset(f"{constraint.id}:{s.want.name}:{s.rule or ''}:{s.path or ''}" for s in spots)


def listed(names: Sequence[str], noun: str = "file") -> str:
    if len(names) <= 3:
        return ", ".join(names)
    return f"{len(names):,} {noun}s ({', '.join(names[:3])}, ...)"


def exclusions(lost: Iterable[str], kept: Iterable[str]) -> list[str]:
    """The fewest patterns that take the lost files out and leave the kept ones in."""
    busy = {path[: i + 1] for path in kept for i, char in enumerate(path) if char == "/"}
    found: dict[str, None] = {}
    for path in sorted(lost):
        folders = (path[: i + 1] for i, char in enumerate(path) if char == "/")
        folder = next((each for each in folders if each not in busy), None)
        found[f"!{folder}**" if folder else f"!{'/' * ('/' not in path)}{path}"] = None
    return list(found)
