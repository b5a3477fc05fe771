"""Hold a part of a workflow against its shape in the grammar."""

from collections.abc import Iterator
from typing import Any

from harness.formats.documents import Key
from harness.trace.workflow.expression_faults import expression_fault
from harness.trace.workflow.grammar import Shape

Keys = tuple[Key, ...]
Fault = tuple[Keys, str]


def misfits(
    value: Any, shape: Shape, keys: Keys, names: frozenset[str] = frozenset()
) -> Iterator[Fault]:
    if shape.unchecked and not names:
        return
    names = shape.names or names
    if isinstance(value, dict) and (shape.keys or shape.values or shape.unchecked):
        yield from _mapping(value, shape, keys, names)
    elif isinstance(value, list) and (shape.items or shape.unchecked):
        for index, item in enumerate(value):
            yield from misfits(item, shape.items or shape, (*keys, index), names)
    elif isinstance(value, str) and (names or shape.scalar) and _is_expression(value, names):
        if fault := expression_fault(value, names):
            yield keys, fault
    elif not shape.unchecked and not _fits(value, shape):
        name = next((key for key in reversed(keys) if isinstance(key, str)), "the workflow")
        item = "an item of " * bool(keys and isinstance(keys[-1], int))
        yield keys, f"{item}'{name}' must be {_wanted(shape)}"


def _is_expression(value: str, names: frozenset[str]) -> bool:
    """An `if:`, the one place for `always()`, needs no braces."""
    return "${{" in value or ("always()" in names and bool(value.strip()))


def _mapping(
    value: dict[str, Any], shape: Shape, keys: Keys, names: frozenset[str]
) -> Iterator[Fault]:
    known = shape.keys or {}
    seen: dict[str, str] = {}
    for key, item in value.items():
        if key in shape.refused:
            yield (*keys, key), f"{shape.noun or repr(keys[-1])} cannot have '{key}'"
        elif inner := known.get(key) or shape.values or (shape if shape.unchecked else None):
            if seen.setdefault(key.lower(), key) != key:
                yield (*keys, key), f"'{key}' is written twice, as letter case does not count"
            yield from misfits(item, inner, (*keys, key), names)
        # Any other key may be one that GitHub has added.
        elif meant := next((name for name in known if _bare(name) == _bare(key)), None):
            yield (*keys, key), f"'{key}' should be '{meant}'"
    for key in shape.required:
        if key not in value or value[key] == []:
            yield keys, f"'{keys[-1]}' has no '{key}'"


def _bare(key: str) -> str:
    return key.lower().translate(str.maketrans("", "", "-_ s"))


def _fits(value: Any, shape: Shape) -> bool:
    if not shape.scalar or isinstance(value, dict | list):
        return False
    if shape.scalar == "boolean":
        return isinstance(value, bool)
    if shape.scalar == "number":
        # The reader leaves forms such as 1e2 and 0x10 as text.
        return type(value) in (int, float) or (isinstance(value, str) and value[:1].isdigit())
    text = "" if value is None else str(value)
    return text in shape.words if shape.words else bool(text) or shape.scalar == "text"


def _wanted(shape: Shape) -> str:
    scalars = {"text": "text", "filled": "text that is not empty", "number": "a number"}
    options = [f"'{word}'" for word in shape.words if word] or (
        [scalars.get(shape.scalar, "true or false")] * bool(shape.scalar)
    )
    options += ["a list"] * bool(shape.items) + ["a mapping"] * bool(shape.keys or shape.values)
    return " or ".join(options)
