"""A job that waits for the concurrency group which its own run holds never starts."""

import re

from harness.formats.documents import Key
from harness.trace.replay import Note, known
from harness.trace.workflow.expressions import EMBEDDED, text
from harness.trace.workflow.scope import Scope

# With any other context, equal expressions in two places can have different values.
_SAME_EVERYWHERE = r"(?:(?:github|vars)\.(?!job\b)[\w.-]+|'[^']*'|format|[\s|&!=(),])+"


def holding(scope: Scope, *keys: Key) -> Scope:
    """The scope inside the workflow or job at `keys`. It is off if its group is held above it."""
    written = scope.document.get(*keys, "concurrency")
    group = _group(scope, text(written.get("group") if isinstance(written, dict) else written))
    if not group or scope.off:
        return scope
    place = scope.document.place(*keys, "concurrency")
    if not (held := scope.groups.get(group)):
        return scope._replace(groups={**scope.groups, group: place})
    why = f"The run already holds this concurrency group ({held}), so GitHub never starts the job."
    fix = f"Rename or remove the group at {place}."
    return scope._replace(off=Note(place, why, fix, "never-runs"))


def _group(scope: Scope, written: str) -> str:
    """A text that is equal only for equal groups; empty when there is none, or it is not known."""

    def value(found: re.Match[str]) -> str:
        result = text(scope.value(found[0]))
        if known(result) or not re.fullmatch(_SAME_EVERYWHERE, found[1]):
            return result
        return "".join(found[0].split())

    group = EMBEDDED.sub(value, written).strip().lower()
    return group if known(group) else ""
