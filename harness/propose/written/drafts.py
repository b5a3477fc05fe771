"""What the checks made from written rules have in common."""

from collections.abc import Mapping, Sequence
from typing import Any

from harness.errors import Place
from harness.records.constraints import TOOL_CALL, Constraint
from harness.text.ids import slug


def drafted(
    name: str,
    rule: str,
    check: Mapping[str, Any],
    paths: Sequence[str],
    bad: Sequence[str] = (),
    good: Sequence[str] = (),
) -> Constraint:
    """An agent hears of a violation when its session ends, unless the work may not be done yet."""
    scopes = {"shell": (TOOL_CALL,), "also_change": ("pr",)}
    scope = scopes.get(next(iter(check)), ("pr", "session-end"))
    new = Constraint(slug(name), rule, "deterministic", Place(""), scope=scope, check=check)
    return new._replace(
        paths=tuple(paths), bad=tuple(dict.fromkeys(bad)), good=tuple(dict.fromkeys(good))
    )


def listed(items: Sequence[str], word: str = "or") -> str:
    *others, last = dict.fromkeys(items)
    return f"{', '.join(others)} {word} {last}" if others else last


def quoted(items: Sequence[str], word: str = "or") -> str:
    return listed([f"`{item}`" for item in items], word)
