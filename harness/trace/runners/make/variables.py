"""make's variables, and the expansion of text that refers to them."""

import copy
import re
from collections import ChainMap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar

from harness.errors import Place, Unreadable
from harness.formats.globs import glob
from harness.repo.tree import Tree, ancestors, join, per_tree
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.runners.common import Budget, absolute, output_of
from harness.trace.runners.make.functions import INSPECTING, PURE, patsubst

_CALL = lazy(r"([a-z-]+)[ \t]+(.*)", re.DOTALL)
_MARKS = lazy(r"[(){}]")
_OTHER_FUNCTIONS = {"file", "guile", "join", "let", "intcmp", "flavor"}

T = TypeVar("T")
Asked = tuple[Callable[[Context], Any], Any]  # what only a run can answer, and its answer


class Stop(Exception):
    """make gives up with status 2, as at `$(error ...)`."""


class _Varies(Exception):
    """A value depends on more than other variables."""


class Variable(NamedTuple):
    text: str
    recursive: bool = False
    origin: str = "file"


_UNDEFINED = Variable("", origin="undefined")


class Assignment(NamedTuple):
    name: str
    operator: str
    text: str
    origin: str = "file"
    export: bool = False


def find_outside(text: str, wanted: str) -> int:
    """The first of these characters that stands outside brackets, or -1."""
    depth = 0
    for index, character in enumerate(text):
        if character in wanted and not depth:
            return index
        if character in "({":
            depth += 1
        elif character in ")}" and depth:
            depth -= 1
    return -1


@lru_cache(maxsize=8192)
def split_arguments(text: str, most: int) -> tuple[str, ...]:
    parts: list[str] = []
    while len(parts) < most - 1 and (comma := find_outside(text, ",")) >= 0:
        parts.append(text[:comma])
        text = text[comma + 1 :]
    return (*parts, text)


@lru_cache(maxsize=8192)
def _pieces(text: str) -> tuple[tuple[str, str | None], ...] | None:
    """Pairs of literal text and the reference after it; None when a bracket is never closed."""
    pieces: list[tuple[str, str | None]] = []
    start = 0
    while 0 <= (dollar := text.find("$", start)) < len(text) - 1:
        opener, end = text[dollar + 1], dollar + 1
        if opener == "$":
            pieces.append((text[start:end], None))
        elif opener in "({":
            depth, closer = 0, ")" if opener == "(" else "}"
            for mark in _MARKS.finditer(text, end):
                depth += (mark[0] == opener) - (mark[0] == closer)
                if not depth:
                    end = mark.start()
                    break
            else:
                return None
            pieces.append((text[start:dollar], text[dollar + 2 : end]))
        else:
            pieces.append((text[start:dollar], opener))
        start = end + 1
    return (*pieces, (text[start:], None))


@per_tree
def _wildcard(tree: Tree, cwd: str, pattern: str) -> list[str]:
    path = join(cwd, pattern)
    if COMPUTED in pattern or path is None:
        return [COMPUTED]
    wild = re.search(r"[^/]*[*?\[]", path)
    if not wild:
        return [pattern] if tree.exists(path) else []
    matches = glob(re.sub(r"\*+", "*", path)).fullmatch
    below = tree.under(path[: wild.start()].rstrip("/"))
    found = {name for file in below for name in ancestors(file) if matches(name)}
    fixed = re.split(r"[^/]*[*?\[]", pattern)[0]
    names = (name[wild.start() :] for name in sorted(found))
    end = "/" * pattern.endswith("/")
    return [fixed + name + end for name in names if name[:1] != "." or wild[0][0] == "."]


class Variables:
    def __init__(self, context: Context, evaluate: Callable[[str], None]) -> None:
        self.context = context
        self.place = context.place
        self.values: ChainMap[str, Variable] = ChainMap()
        self.env_wins = False  # make -e
        self.incomplete = False  # an included file is missing, so any name may be defined there
        self.assignments = 0  # how many global ones there have been
        self.budget = Budget()
        self.asked: list[Asked] = []
        self.answered: list[Any] = []  # the answers to the next questions, the first one last
        self._evaluate = evaluate
        self._depth = 0
        self._needed: set[str] | None = None  # the names that `constant` has come across

    def copy(self, context: Context, evaluate: Callable[[str], None]) -> "Variables":
        other = copy.copy(self)
        other.context, other._evaluate, other.asked = context, evaluate, []
        other.values, other.budget = self.values.copy(), copy.copy(self.budget)
        return other

    def ask(self, question: Callable[[Context], T]) -> T:
        """All that depends on the run, or acts on it, goes through here."""
        self._vary()
        answer: T = self.answered.pop() if self.answered else question(self.context)
        self.asked.append((question, answer))
        return answer

    def choose(self, question: str) -> bool:
        place = self.place
        return self.ask(lambda context: context.via(place).choose(question))

    def constant(self, name: str) -> tuple[str, set[str]] | None:
        """A value and the names that it is made of, unless it takes more than those."""
        self._needed = needed = set[str]()
        try:
            return self.get(name), needed
        except (_Varies, Stop, Unreadable):
            return None
        finally:
            self._needed = None

    def _vary(self) -> None:
        if self._needed is not None:
            raise _Varies

    def _find(self, name: str) -> Variable | None:
        if self._needed is not None:
            self._needed.add(name)
        return self.values.get(name)

    @contextmanager
    def scope(self, values: dict[str, str], *, alone: bool = False) -> Iterator[None]:
        """With `alone`, only the global variables show through."""
        outer = self.values
        automatic = {name: Variable(text, origin="automatic") for name, text in values.items()}
        self.values = ChainMap(automatic, outer.maps[-1]) if alone else outer.new_child(automatic)
        try:
            yield
        finally:
            self.values = outer

    def assign(self, assignment: Assignment, *, local: bool = False) -> None:
        name, operator, text, origin, _ = assignment
        old = self.values.get(name)
        stronger = ["command line"] + ["override"] * (not local) + ["environment"] * self.env_wins
        if old and (operator == "?=" or (old.origin in stronger and origin == "file")):
            return
        recursive = operator in ("=", "?=") or (operator == "+=" and (not old or old.recursive))
        if operator == "!=":
            text = self._shell(text)
        elif not recursive:
            text = self.expand(text)
        if operator == "+=" and old and old.text:
            text = f"{old.text} {text}" if text else old.text
        variable = Variable(self.budget.spend(self.place, text), recursive, origin)
        self.values.maps[0 if local else -1][name] = variable
        self.assignments += not local

    def get(self, name: str) -> str:
        if variable := self._find(name):
            return self.expand(variable.text) if variable.recursive else variable.text
        unsure = COMPUTED in name or (self.incomplete and len(name) > 1)
        return COMPUTED if unsure else ""

    def expand(self, text: str) -> str:
        if "$" not in text:
            return text
        if (pieces := _pieces(text)) is None:
            raise Unreadable(self.place, "a variable reference is never closed")
        self._depth += 1
        try:
            result = ""
            for literal, reference in pieces:
                self.budget.spend(self.place, result, self._depth)
                result += literal + ("" if reference is None else self._reference(reference))
            return self.budget.spend(self.place, result)
        finally:
            self._depth -= 1

    def holds(self, value: str, question: str) -> bool:
        """Whether text is not empty, which may be known only at run time."""
        if COMPUTED in value and not value.replace(COMPUTED, "").strip():
            return self.choose(question)
        return bool(value.strip())

    def _reference(self, text: str) -> str:
        if (call := _CALL.fullmatch(text)) and (result := self._call(call[1], call[2])) is not None:
            return result
        name = self.expand(text)
        variable, colon, change = name.partition(":")
        if not colon or "=" not in change:
            return self.get(name)
        old, _, new = change.partition("=")
        old, new = (old, new) if "%" in old else ("%" + old, "%" + new)
        return patsubst(old, new, self.get(variable))

    def _call(self, name: str, text: str) -> str | None:
        if name in PURE:
            count, function = PURE[name]
            values = [self.expand(part) for part in split_arguments(text, count)]
            if len(values) < count:
                raise Unreadable(self.place, f"`{name}` needs {count} arguments")
            if name in INSPECTING and COMPUTED in "".join(values):
                return COMPUTED
            return function(*values)
        match name:
            case "if":
                condition, then, otherwise, *_ = (*split_arguments(text, 3), "", "")
                taken = self.holds(self.expand(condition.strip()), condition.strip())
                return self.expand(then if taken else otherwise)
            case "or":
                parts = split_arguments(text, 99)
                return next(filter(None, (self.expand(part.strip()) for part in parts)), "")
            case "and":
                return self._and(text)
            case "foreach":
                return self._foreach(text)
            case "call":
                return self._call_variable(text)
            case "shell":
                return self._shell(text)
            case "wildcard":
                tree, cwd, words = self.context.tree, self.context.cwd, self.expand(text).split()
                return " ".join(path for word in words for path in _wildcard(tree, cwd, word))
            case "abspath" | "realpath":
                paths = ((word, join(self.context.cwd, word)) for word in self.expand(text).split())
                return " ".join(word if path is None else absolute(path) for word, path in paths)
            case "origin":
                return (self._find(self.expand(text)) or _UNDEFINED).origin
            case "value":
                return (self._find(self.expand(text)) or _UNDEFINED).text
            case "eval":
                self._vary()
                self._evaluate(self.expand(text))
                return ""
            case "error":
                raise Stop
        return COMPUTED if name in _OTHER_FUNCTIONS else None

    def _and(self, text: str) -> str:
        value = ""
        for part in split_arguments(text, 99):
            if not (value := self.expand(part.strip())):
                break
        return value

    def _foreach(self, text: str) -> str:
        name, words, body, *_ = (*split_arguments(text, 3), "", "")
        results, size = [], ""
        for word in self.expand(words).split():
            with self.scope({self.expand(name).strip(): word}):
                results.append(self.expand(body))
            size = self.budget.spend(self.place, size + results[-1])
        return " ".join(results)

    def _call_variable(self, text: str) -> str:
        values = [self.expand(part) for part in split_arguments(text, 99)]
        numbered = dict.fromkeys("123456789", "") | {str(n): v for n, v in enumerate(values)}
        with self.scope(numbered):
            return self.get(values[0].strip())

    def _shell(self, text: str) -> str:
        return self.ask(partial(_output, self.place, self.expand(text)))


def _output(place: Place, script: str, context: Context) -> str:
    context = context.via(place)
    output, status = output_of(context, script, place)
    why = "make drops the exit status of `$(shell ...)`."
    context.swallow(status, place, why, "Run the command as a line of a recipe.")
    return output.replace("\n", " ")
