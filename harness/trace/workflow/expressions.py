"""GitHub's `${{ }}` expressions, with a third value for what is known only at run time."""

import json
import math
import re
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any

from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.trace.replay import known, sure_marks

MAX_EXPRESSION_CHARS = 21_000  # GitHub's own limit
_NUMBER = r"(?:[-+]?\d|(?<![\w)\]*])-?\.\d)[\w.+-]*"
_TOKEN = lazy(rf"\s*('(?:[^']|'')*'|{_NUMBER}|[A-Za-z_][\w-]*|&&|\|\||[=!<>]=|\S)")
EMBEDDED = lazy(r"\$\{\{((?:'[^']*'|[^'])*?)\}\}", re.S)
_LEVELS = (("||",), ("&&",), ("==", "!="), ("<", "<=", ">", ">="))
_LITERALS = {"true": True, "false": False, "null": None}
Tree = tuple[Any, ...]


class Unknown:
    """A run-time value. `x || true` is one that is still known to be truthy."""

    def __init__(self, truth: bool | None = None) -> None:
        self.truth = truth


UNKNOWN = Unknown()
# This repository's name: a workflow that compares it with a literal means "not in a fork".
OWN_NAME = Unknown(True)
FORK_NAME = Unknown(True)  # equal to nothing that a workflow can name


class Open(dict[str, Any]):
    """A context whose other keys exist, but only at run time."""


def truth(value: Any) -> bool | None:
    if isinstance(value, Unknown):
        return value.truth
    if isinstance(value, str) and value and not known(value):
        return True if sure_marks(value) or known(value[0]) or known(value[-1]) else None
    return isinstance(value, dict | list) or bool(value)


def text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Unknown | dict | list):
        return COMPUTED
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).lower()


def interpolate(value: Any, contexts: Mapping[str, Any]) -> Any:
    """A value from a workflow. One that is a single expression keeps its type."""
    if isinstance(value, list):
        return [interpolate(item, contexts) for item in value]
    if isinstance(value, dict):
        return {key: interpolate(item, contexts) for key, item in value.items()}
    if not isinstance(value, str) or "${{" not in value:
        return value
    whole = EMBEDDED.match(value.strip())
    if whole and whole.end() == len(value.strip()):
        return evaluate(whole[1], contexts)
    return EMBEDDED.sub(lambda match: text(evaluate(match[1], contexts)), value)


def condition(value: Any, contexts: Mapping[str, Any]) -> bool | None:
    """An `if:`. Text around a `${{ }}` makes a string, and any such string is true."""
    if isinstance(value, str) and "${{" not in value:
        return truth(evaluate(value, contexts))
    result = interpolate(value, contexts)
    if isinstance(value, str) and value.endswith("\n") and truth(result) is False:
        return None  # a block scalar's last newline may turn it into a string
    return truth(result)


def evaluate(source: str, contexts: Mapping[str, Any]) -> Any:
    """An expression that does not parse is unknown."""
    tree = parse(source)
    try:
        return UNKNOWN if tree is None else _value(tree, contexts)
    except RecursionError:
        return UNKNOWN


@lru_cache(maxsize=4096)
def parse(source: str) -> Tree | None:
    if len(source) > MAX_EXPRESSION_CHARS:
        return None
    words = _TOKEN.findall(source)[::-1]
    try:
        tree = _binary(words, 0)
    except (ValueError, IndexError, RecursionError):
        return None
    return None if words else tree


def _binary(words: list[str], level: int) -> Tree:
    if level == len(_LEVELS):
        return _unary(words)
    tree = _binary(words, level + 1)
    while words and words[-1] in _LEVELS[level]:
        tree = (words.pop(), tree, _binary(words, level + 1))
    return tree


def _expect(words: list[str], word: str) -> None:
    if words.pop() != word:
        raise ValueError(word)


def _unary(words: list[str]) -> Tree:
    word = words.pop()
    tree: Tree
    if word == "!":
        return ("!", _unary(words))
    if word == "(":
        tree = _binary(words, 0)
        _expect(words, ")")
    elif word[0] == "'" and len(word) > 1:
        tree = ("value", word[1:-1].replace("''", "'"))
    elif word in _LITERALS:
        tree = ("value", _LITERALS[word])
    elif not (word[0].isalpha() or word[0] == "_"):
        tree = ("value", int(word, 0) if word.startswith(("0x", "0o")) else float(word))
    elif words[-1:] == ["("]:
        tree = ("call", word.lower(), _arguments(words))
    else:
        tree = ("context", word.lower())
    while words and words[-1] in (".", "["):
        if words.pop() == ".":
            tree = ("get", tree, ("value", words.pop()))
        else:
            tree = ("get", tree, ("value", words.pop()) if words[-1] == "*" else _binary(words, 0))
            _expect(words, "]")
    return tree


def _arguments(words: list[str]) -> list[Tree]:
    found: list[Tree] = []
    words.pop()
    while words[-1] != ")":
        if found:
            _expect(words, ",")
        found.append(_binary(words, 0))
    words.pop()
    return found


class _Each(list[Any]):
    """The result of `.*`: a property applies to each item."""


def _value(tree: Tree, contexts: Mapping[str, Any]) -> Any:
    kind = tree[0]
    if kind == "value":
        return tree[1]
    if kind == "context":
        return contexts.get(tree[1], UNKNOWN)
    if kind == "call":
        return _call(tree[1], [_value(argument, contexts) for argument in tree[2]], contexts)
    left = _value(tree[1], contexts)
    if kind == "!":
        return _known(None if truth(left) is None else not truth(left))
    right = _value(tree[2], contexts)
    if kind == "get":
        return _get(left, right)
    if kind not in ("&&", "||"):
        return _known(_compare(kind, left, right))
    decisive = kind == "||"
    if truth(left) is not None:
        return left if truth(left) is decisive else right
    return Unknown(decisive if truth(right) is decisive else None)


def _known(value: bool | None) -> bool | Unknown:
    return UNKNOWN if value is None else value


def _is_unknown(value: Any) -> bool:
    return isinstance(value, Unknown) or (isinstance(value, str) and not known(value))


def _get(holder: Any, key: Any) -> Any:
    if isinstance(holder, Unknown) or _is_unknown(key):
        return UNKNOWN
    if isinstance(holder, _Each):
        return _Each(_get(item, key) for item in holder)
    if key == "*":
        if isinstance(holder, Open):
            return UNKNOWN
        items = holder if isinstance(holder, list) else ()
        return _Each(holder.values() if isinstance(holder, dict) else items)
    if isinstance(holder, list):
        return holder[int(key)] if isinstance(key, int | float) and 0 <= key < len(holder) else None
    if not isinstance(holder, dict):
        return None
    if (name := text(key)) in holder:
        return holder[name]
    missing = UNKNOWN if isinstance(holder, Open) else None
    return next((value for k, value in holder.items() if k.lower() == name.lower()), missing)


def _number(value: Any) -> float:
    try:
        return float(value or 0) if not isinstance(value, dict | list) else math.nan
    except ValueError:
        return math.nan


def _compare(sign: str, left: Any, right: Any) -> bool | None:
    if (left is FORK_NAME or right is FORK_NAME) and sign in ("==", "!="):
        return sign == "!="
    if _is_unknown(left) or _is_unknown(right):
        vague, other = (left, right) if _is_unknown(left) else (right, left)
        if sign not in ("==", "!=") or _is_unknown(other):
            return None
        if other == "" and truth(vague):
            return sign == "!="
        return sign == "==" if vague is OWN_NAME and isinstance(other, str) else None
    both_text = isinstance(left, str) and isinstance(right, str)
    a, b = (left.lower(), right.lower()) if both_text else (_number(left), _number(right))
    results = {"==": a == b, "!=": a != b, "<": a < b, "<=": a <= b, ">": a > b, ">=": a >= b}
    return bool(results[sign])


def _call(name: str, args: list[Any], contexts: Mapping[str, Any]) -> Any:
    if name in ("always", "cancelled"):
        return name == "always"
    if name in ("success", "failure"):
        return contexts.get(f"{name}()", name == "success")
    if name == "hashfiles" and "hashfiles()" in contexts:
        return contexts["hashfiles()"](*args)
    try:
        value = _FUNCTIONS[name](*args) if name in _FUNCTIONS else UNKNOWN
    except (TypeError, ValueError, IndexError):
        return UNKNOWN
    # Nested calls can multiply a text's length without end.
    return UNKNOWN if isinstance(value, str) and len(value) > MAX_EXPRESSION_CHARS else value


def _contains(holder: Any, item: Any) -> Any:
    if isinstance(holder, Unknown):
        return UNKNOWN
    if isinstance(holder, list):
        results = [_compare("==", each, item) for each in holder]
        return True if True in results else UNKNOWN if None in results else False
    return _in_text(str.__contains__, holder, item)


def _in_text(test: Callable[[str, str], bool], whole: Any, part: Any) -> Any:
    found = not _is_unknown(part) and test(text(whole).lower(), text(part).lower())
    return found or (_is_unknown(text(whole) + text(part)) and UNKNOWN)


def _format(template: Any, *values: Any) -> str:
    def fill(match: re.Match[str]) -> str:
        return text(values[int(match[1])]) if match[1] else match[0][0]

    return re.sub(r"\{\{|\}\}|\{(\d+)\}", fill, text(template))


def _case(*args: Any) -> Any:
    for test, value in zip(args[:-1:2], args[1::2], strict=True):
        if truth(test) is not False:
            return value if truth(test) else UNKNOWN
    return args[-1]


def _join(items: Any, separator: Any = ",") -> str:
    return text(separator).join(map(text, items if isinstance(items, list) else [items]))


def _to_json(value: Any) -> Any:
    if isinstance(value, Open) or _is_unknown(value):
        return UNKNOWN
    return json.dumps(value, default=text, ensure_ascii=False)


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "contains": _contains,
    "startswith": partial(_in_text, str.startswith),
    "endswith": partial(_in_text, str.endswith),
    "format": _format,
    "case": _case,
    "join": _join,
    "tojson": _to_json,
    "fromjson": lambda value: UNKNOWN if _is_unknown(value) else json.loads(text(value)),
}
