"""just's expressions: strings, names, `+`, `/`, conditionals, backticks and functions."""

import posixpath
import re
import shlex
import textwrap
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from harness.errors import Place, Unreadable
from harness.repo.tree import join
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.runners.common import MAX_DEPTH, Budget, absolute, output_of
from harness.trace.runners.safe_regex import searcher

STRING = r"""'''.*?'''|\"\"\".*?\"\"\"|```.*?```|'[^']*'|"(?:[^"\\]|\\.)*"|`[^`]*`"""
_TOKEN = lazy(rf"#[^\n]*|[xf]?(?:{STRING})|[A-Za-z_][\w-]*|:=|[=!][=~]|&&|\|\||\S", re.DOTALL)
_ESCAPES = {"n": "\n", "t": "\t", "\n": ""}
_SYSTEMS = {"Windows": "windows", "macOS": "macos"}

# ("text", value), ("name", name), ("shell", script), ("call", name, *args), or an operator's.
Expression = tuple[Any, ...]


def system(context: Context) -> str:
    return _SYSTEMS.get(context.env.get("RUNNER_OS", ""), "linux")


class Parser:
    def __init__(self, text: str, place: Place) -> None:
        self._tokens: list[str] = [token for token in _TOKEN.findall(text)[::-1] if token[0] != "#"]
        self._place = place
        self._depth = 0

    def peek(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def take(self, expected: str = "") -> str:
        if not self._tokens or (expected and self.peek() != expected):
            wanted = repr(expected) if expected else "more"
            raise Unreadable(self._place, f"just expects {wanted} here")
        return self._tokens.pop()

    def accept(self, token: str) -> bool:
        return self.peek() == token and bool(self.take())

    def expression(self) -> Expression:
        self._depth += 1
        if self._depth > MAX_DEPTH * 2:
            raise Unreadable(self._place, f"an expression nests deeper than {MAX_DEPTH * 2}")
        left = ("text", "") if self.peek() == "/" else self.value()
        if self.peek() in ("+", "/", "&&", "||"):
            left = (self.take(), left, self.expression())
        self._depth -= 1
        return left

    def value(self) -> Expression:
        token = self.take()
        if token == "if":
            return self._conditional()
        if token in ("(", "["):
            parts = self._list(")" if token == "(" else "]")
            return parts[0] if token == "(" and parts else ("list", *parts)
        if token[-1] in "'\"`":
            return _string(token)
        if self.peek() == "(" and (token[0].isalpha() or token[0] == "_"):
            self.take()
            return ("call", token, *self._list(")"))
        return ("name", token)

    def _list(self, closer: str) -> list[Expression]:
        parts = []
        while not self.accept(closer):
            parts.append(self.expression())
            self.accept(",")
        return parts

    def _conditional(self) -> Expression:
        left, operator, right = self.expression(), self.take(), self.expression()
        then = self._braced()
        self.take("else")
        otherwise = self.expression() if self.peek() == "if" else self._braced()
        return ("if", operator, left, right, then, otherwise)

    def _braced(self) -> Expression:
        self.take("{")
        inner = self.expression()
        self.take("}")
        return inner


def _string(token: str) -> Expression:
    if token[0] in "xf":
        return ("text", COMPUTED) if re.search(r"[$~{]", token) else _string(token[1:])
    triple = len(token) > 5 and token[:3] == token[0] * 3
    body = textwrap.dedent(token[3:-3]).removeprefix("\n") if triple else token[1:-1]
    if token[0] == '"':
        body = re.sub(r"\\(.)", lambda m: _ESCAPES.get(m[1], m[1]), body, flags=re.DOTALL)
    return ("shell" if token[0] == "`" else "text", body)


@lru_cache(maxsize=2048)
def _parse(text: str, place: Place) -> Expression:
    return Parser(text, place).expression()


class Evaluator:
    def __init__(self, context: Context, lookup: Callable[[str], str], budget: Budget) -> None:
        """`context` stands in the justfile's folder."""
        self._context = context
        self._lookup = lookup
        self._budget = budget

    def interpolate(self, text: str, place: Place) -> str:
        def fill(match: re.Match[str]) -> str:
            return self.evaluate(_parse(match[1], place), place) if match[1] else "{{"

        return self._budget.spend(place, re.sub(r"\{\{\{\{|\{\{(.+?)\}\}(?!\})", fill, text))

    def evaluate(self, expression: Expression, place: Place) -> str:
        return self._budget.spend(place, self._evaluate(expression, place))

    def _evaluate(self, expression: Expression, place: Place) -> str:
        kind, *parts = expression
        if kind in ("text", "name"):
            return str(parts[0]) if kind == "text" else self._lookup(parts[0])
        if kind == "shell":
            return output_of(self._context.via(place), parts[0], place)[0]
        if kind == "if":
            operator, left, right, then, otherwise = parts
            left, right = self.evaluate(left, place), self.evaluate(right, place)
            taken = then if self._holds(operator, left, right, place) else otherwise
            return self.evaluate(taken, place)
        found = [self.evaluate(part, place) for part in parts[kind == "call" :]]
        if kind == "call":
            return self._call(parts[0], found)
        if kind in ("&&", "||"):
            return (found[0] and found[1]) if kind == "&&" else (found[0] or found[1])
        return {"+": "", "/": "/"}.get(kind, " ").join(found)

    def _holds(self, operator: str, left: str, right: str, place: Place) -> bool:
        if COMPUTED in left + right:
            return self._context.via(place).choose(self._context.tree.line(place))
        same = searcher(right, place)(left) if operator[-1] == "~" else left == right
        return same == (operator[0] == "=")

    def _call(self, name: str, args: list[str]) -> str:
        context = self._context
        match name.replace("_directory", "_dir"), args:
            case (("env" | "env_var" | "env_var_or_default"), [key, *default]):
                return context.env.get(key, default[0] if default else COMPUTED)
            case (("justfile_dir" | "source_dir" | "invocation_dir"), []):
                return absolute(context.cwd)
            case "just_executable", []:
                return "just"
            case "os", []:
                return system(context)
            case "os_family", []:
                return "windows" if system(context) == "windows" else "unix"
            case "quote", [value]:
                return shlex.quote(value)
            case (("require" | "which" | "trim" | "clean"), [value]):
                return value.strip()
            case "join", [first, *others]:
                return posixpath.join(first, *others)
            case "path_exists", [path] if context.tree.exists(join(context.cwd, path) or "\0"):
                return "true"
        return COMPUTED
