"""The values that a noxfile's expressions can have, when it is read and not run."""

import ast
import operator
import posixpath
from collections import ChainMap
from collections.abc import Callable
from typing import Any

from harness.tools.base import COMPUTED
from harness.trace.runners.common import MAX_TEXT

Scope = ChainMap[str, Any]


class Outside:
    """Something imported, known by its dotted name; with no name, any unknown value."""

    def __init__(self, name: str = "") -> None:
        self.name = name


UNKNOWN = Outside()


class PathText(str):
    """A pathlib.Path."""


class Function:
    def __init__(self, node: ast.FunctionDef, scope: Scope) -> None:
        self.node = node
        self.scope = scope


class Record:
    """An object whose attributes are known: the session, or argparse's parser and results."""

    def __init__(self, kind: str, attributes: dict[str, Any]) -> None:
        self.kind = kind
        self.attributes = attributes


def copied(value: Any, copies: dict[int, Any]) -> Any:
    """A deep copy that shares the syntax tree, and is many times quicker than `deepcopy`."""
    if not issubclass(type(value), (list, dict, tuple, ChainMap, Function, Record)):
        return value
    if id(value) in copies:
        return copies[id(value)]
    if isinstance(value, tuple):
        return tuple.__new__(type(value), [copied(item, copies) for item in value])
    # It is noted while still empty, since a value may hold itself.
    kind: Any = type(value)
    twin = copies[id(value)] = kind.__new__(kind)
    if isinstance(twin, list):
        twin += [copied(item, copies) for item in value]
    elif isinstance(twin, dict):
        twin.update({key: copied(item, copies) for key, item in value.items()})
    else:
        vars(twin).update({key: copied(item, copies) for key, item in vars(value).items()})
    return twin


def known(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return len(value) < 1000 and all(isinstance(v, list | tuple) or known(v) for v in value)
    return not isinstance(value, Outside) and not (isinstance(value, str) and COMPUTED in value)


def truth(value: Any) -> bool | None:
    if isinstance(value, list | tuple):
        return None if value and all(item is UNKNOWN for item in value) else bool(value)
    return bool(value) if known(value) else None


def text(value: Any) -> str:
    return str(value) if isinstance(value, str | int | float) or value is None else COMPUTED


def items(value: Any) -> list[Any]:
    """What a loop or `*value` gives. An unknown collection has one unknown item."""
    return list(value) if isinstance(value, list | tuple | dict) else [UNKNOWN]


def attribute(value: Any, name: str) -> Any:
    if isinstance(value, Record):
        return value.attributes.get(name, UNKNOWN)
    if isinstance(value, PathText) and name == "parent":
        return PathText(posixpath.dirname(value) or ".")
    if isinstance(value, Outside) and value.name:
        return Outside(f"{value.name}.{name}")
    return UNKNOWN


def combine(operation: ast.operator, left: Any, right: Any) -> Any:
    if isinstance(operation, ast.Div) and isinstance(left, PathText):
        return PathText(posixpath.join(left, text(right)))
    if isinstance(operation, ast.BitOr) and isinstance(left, dict) and isinstance(right, dict):
        return left | right
    if not isinstance(operation, ast.Add | ast.BitOr):
        return UNKNOWN
    if isinstance(left, int) and isinstance(right, int):
        return left + right if isinstance(operation, ast.Add) else left | right
    if isinstance(left, list | tuple) or isinstance(right, list | tuple):
        return items(left) + items(right)
    return text(left) + text(right) if isinstance(left, str) or isinstance(right, str) else UNKNOWN


_COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Is: operator.eq,
    ast.IsNot: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, whole: item in whole,
    ast.NotIn: lambda item, whole: item not in whole,
}
_TEXT_METHODS = {"split", "strip", "lstrip", "rstrip", "lower", "upper", "startswith", "endswith"}
_TEXT_METHODS |= {"splitlines", "removeprefix", "removesuffix", "partition"}
_LIST_METHODS = {"append", "insert", "remove", "pop", "clear", "copy", "reverse"}
_LIST_METHODS |= {"__setitem__", "__delitem__"}


def compare(operation: ast.cmpop, left: Any, right: Any) -> Any:
    if isinstance(operation, ast.Is | ast.IsNot) and right is None and isinstance(left, str | list):
        return isinstance(operation, ast.IsNot)
    return attempt(_COMPARISONS[type(operation)], left, right)


def attempt(function: Callable[..., Any], *args: Any) -> Any:
    """Apply one of Python's own pure functions to plain data."""
    try:
        return function(*args) if all(map(known, args)) else UNKNOWN
    except (TypeError, ValueError, LookupError, RecursionError):
        return UNKNOWN


def method(value: Any, name: str, args: list[Any]) -> Any:
    """Call a method of plain data."""
    if isinstance(value, PathText):
        if name == "joinpath":
            return PathText(posixpath.join(value, *map(text, args)))
        return value if name in ("resolve", "absolute", "as_posix") else UNKNOWN
    if isinstance(value, str):
        return _text_method(value, name, args)
    if isinstance(value, list):
        return _list_method(value, name, args)
    if isinstance(value, dict):
        if name in ("items", "keys", "values"):
            return list(getattr(value, name)())
        if name == "copy":
            return dict(value)
        if name == "update" and args and isinstance(args[0], dict):
            value.update(args[0])
        if name == "__setitem__" and len(args) == 2:
            value[text(args[0])] = args[1]
        if name in ("__delitem__", "pop") and args:
            return value.pop(text(args[0]), UNKNOWN)
        if name == "get" and args and isinstance(args[0], str) and known(args[0]):
            return value.get(args[0], args[1] if args[1:] else None)
    return UNKNOWN


def _list_method(value: list[Any], name: str, args: list[Any]) -> Any:
    if name in ("index", "count"):
        return attempt(getattr(list, name), value, *args)
    if name == "extend" and args:
        value += items(args[0])[: max(MAX_TEXT - len(value), 0)]
        return None
    if name in _LIST_METHODS and (name != "remove" or known(args)):
        try:
            return getattr(value, name)(*args)
        except (ValueError, LookupError):  # Python would leave the list as it is, too
            return UNKNOWN
        except (TypeError, RecursionError):  # the position is not known
            pass
    # It may hold anything now, unless nothing was in it and nothing was added.
    if value or name in ("insert", "__setitem__"):
        value[:] = [UNKNOWN]
    return UNKNOWN


def _text_method(value: str, name: str, args: list[Any]) -> Any:
    if name == "join" and args and len(value) * len(items(args[0])) < MAX_TEXT:
        return value.join(map(text, items(args[0])))
    if name == "replace" and len(args) == 2 and len(value) * len(text(args[1])) < MAX_TEXT:
        return value.replace(text(args[0]), text(args[1]))
    if name == "format" and value.count("{") == value.count("{}") == len(args):
        return value.format(*map(text, args)) if value.count("}") == len(args) else UNKNOWN
    if name == "split" and not args:
        return value.split()
    return attempt(getattr(str, name), value, *args) if name in _TEXT_METHODS else UNKNOWN
