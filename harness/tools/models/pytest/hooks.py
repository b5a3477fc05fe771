"""Play a conftest.py hook for one test, to see whether it skips or drops that test."""

import ast
import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from harness.errors import Place
from harness.repo.tree import Tree, per_tree
from harness.tools.base import COMPUTED, Answer, Reaction, cached_method
from harness.tools.comments import source
from harness.tools.frameworks.model import Test
from harness.tools.logic import MAYBE, NO, YES, search
from harness.tools.models.pytest.options import PytestOptions

_HOOKS = ("collection_modifyitems", "ignore_collect", "runtest_setup", "itemcollected")
_SKIP = r"\b(?:mark\.(?:skip|xfail)|pytest\.(?:skip|xfail))\b"
_DROP = r"items\.(?:remove|clear)\(|del items\[:\]"
_UNCLEAR = r"items\.pop\(|del items\[|mark\.skipif"
_EACH_ITEM = r"(list\()?items(\[:\]|\.copy\(\))?\)?"
_UNKNOWN: Any = object()


class Hook:
    def __init__(self, path: str, function: ast.FunctionDef, names: dict[str, ast.expr]) -> None:
        self.path, self.function = path, function
        self.names = names | _assigned(list(ast.walk(function)))
        self.unparse = cache(ast.unparse)  # the hook is played for each test
        self.sees_paths = function.name == "pytest_ignore_collect"
        used = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
        parts = [function, *(self.names[name] for name in used & self.names.keys())]
        self.text = "\n".join(map(ast.unparse, parts))
        signs = rf"{_SKIP}|{_DROP}|{_UNCLEAR}|items\[:\] ="
        self.may_drop = self.sees_paths or bool(re.search(signs, self.text))
        # What it may tell tests apart by.
        self.words = re.findall(r"'(?:[^'\s]*::)?([\w.]{3,})'", self.text)

    def may_mark(self, name: str) -> bool:
        return "add_marker" in self.text and (name in self.text or "getattr" in self.text)

    @cached_method
    def effect(self, call: ast.stmt) -> float:
        """Whether a call skips or drops the test at hand."""
        used = (node.id for node in ast.walk(call) if isinstance(node, ast.Name))
        values = [self.names[name] for name in used if name in self.names]
        text = " ".join(map(ast.unparse, [call, *values]))
        return MAYBE if re.search(_UNCLEAR, text) else search(f"{_SKIP}|{_DROP}", text)

    def drops(self, check: PytestOptions, test: Test, node_id: str) -> Answer | None:
        play = _Play(self, check, test, node_id)
        chance, line = max(play.block(self.function.body, YES), default=(NO, 0))
        if chance == NO:
            return None
        place = Place(self.path, line)
        why = f"{self.function.name} {'leaves' if chance == YES else 'may leave'} these tests out."
        reaction = Reaction.SKIPS if chance == YES else Reaction.UNKNOWN
        return Answer(reaction, why, f"Change the hook at {place}.", place, kind="tests")


@per_tree
def read_hooks(tree: Tree, path: str) -> list[Hook]:
    try:
        body = ast.parse(source(tree, path)).body
    except (SyntaxError, ValueError, RecursionError):
        return []  # pytest stops at such a file, so the build fails
    functions = (node for node in body if isinstance(node, ast.FunctionDef))
    return [Hook(path, function, _assigned(body)) for function in filter(_sees_tests, functions)]


def _sees_tests(function: ast.FunctionDef) -> bool:
    """A fixture that every test uses can skip them as a hook can."""
    automatic = any("autouse=True" in ast.unparse(each) for each in function.decorator_list)
    skips = automatic and re.search(_SKIP, ast.unparse(function))
    return bool(skips) or function.name.removeprefix("pytest_") in _HOOKS


def _assigned(nodes: Sequence[ast.AST]) -> dict[str, ast.expr]:
    """The names that are given a value once."""
    pairs = [(ast.unparse(n.targets[0]), n.value) for n in nodes if isinstance(n, ast.Assign)]
    names = [name for name, _ in pairs]
    return {name: value for name, value in pairs if name.isidentifier() and names.count(name) == 1}


class _Play:
    def __init__(self, hook: Hook, check: PytestOptions, test: Test, node_id: str) -> None:
        self.hook, self.check, self.test = hook, check, test
        file = posixpath.basename(test.path)
        self.attributes: dict[str, Any] = {
            "nodeid": node_id,
            "name": test.name or file,
            "originalname": test.name,
            "basename": file,
            "keywords": {*test.marks, *test.groups, test.name, *test.path.split("/")},
            **dict.fromkeys(("path", "fspath", "collection_path"), f"/{test.path}"),
        }
        self.bound: dict[str, Any] = {}
        self.following: set[str] = set()

    def block(self, body: list[ast.stmt], reached: float) -> Iterator[tuple[float, int]]:
        """How surely each statement that drops a test is reached for this one, and its line."""
        for statement in body:
            if isinstance(statement, ast.If):
                holds = self._truth(statement.test)
                yield from self.block(statement.body, min(reached, holds))
                yield from self.block(statement.orelse, min(reached, 1 - holds))
                if isinstance(statement.body[-1], ast.Return | ast.Continue):
                    reached = min(reached, 1 - holds)
            elif isinstance(statement, ast.For):
                plain = re.fullmatch(_EACH_ITEM, self.hook.unparse(statement.iter))
                inner = reached if plain else min(reached, MAYBE)
                yield from self.block(statement.body, inner)
            elif isinstance(statement, ast.With | ast.Try | ast.While):
                yield from self.block(statement.body, min(reached, MAYBE))
            else:
                yield min(reached, self._drops(statement)), statement.lineno

    def _drops(self, statement: ast.stmt) -> float:
        match statement:
            case ast.Return(value) if value and self.hook.sees_paths:
                return self._truth(value)
            case ast.Assign([target], value) if self.hook.unparse(target) == "items[:]":
                return 1 - self._kept(value)
            case ast.Expr(ast.Call()) | ast.Delete():
                return self.hook.effect(statement)
        return NO

    def _kept(self, value: ast.expr) -> float:
        match value:
            case ast.ListComp(_, [ast.comprehension(iter=ast.Name("items"), ifs=conditions)]):
                return min(map(self._truth, conditions), default=YES)
            case ast.Call(ast.Name("sorted")):
                return YES
            case ast.List([]):
                return NO
        return MAYBE

    def _truth(self, node: ast.expr) -> float:
        match node:
            case ast.BoolOp(operator, values):
                return (min if isinstance(operator, ast.And) else max)(map(self._truth, values))
            case ast.UnaryOp(ast.Not(), operand):
                return 1 - self._truth(operand)
            case ast.Call(ast.Name("any"), [ast.GeneratorExp(body, [loop])]) if not loop.ifs:
                if isinstance(items := self._value(loop.iter), list | set):
                    found = [NO]
                    for self.bound[self.hook.unparse(loop.target)] in items:
                        found.append(self._truth(body))
                    return max(found)
        value = self._value(node)
        return MAYBE if value is _UNKNOWN else float(bool(value))

    def _value(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(value):
                return value
            case ast.List(items) | ast.Tuple(items) | ast.Set(items):
                values = list(map(self._value, items))
                return values if values and _UNKNOWN not in values else _UNKNOWN
            case ast.Name(name) if name in self.bound:
                return self.bound[name]
            case ast.Name(name) if name in self.hook.names and name not in self.following:
                self.following.add(name)
                value = self._value(self.hook.names[name])
                self.following.remove(name)
                return value
            case ast.Attribute(ast.Attribute(attr="path" | "fspath"), "name"):
                return self.attributes["basename"]
            case ast.Name("collection_path" | "path" as name):
                return self.attributes[name]
            case ast.Attribute(ast.Name() | ast.Attribute(attr="node") as owner, name):
                if self.hook.unparse(owner) in ("os", "sys"):
                    return _UNKNOWN
                return self.attributes.get(name, _UNKNOWN)
            case ast.Compare(left, [operator], [right]):
                return _compare(self._value(left), operator, self._value(right))
            case ast.Call(ast.Name("str" | "frozenset" | "set"), [inner]):
                return self._value(inner)
            case ast.Call(ast.Attribute(owner, method), [argument, *_]):
                return self._call(owner, method, self._value(argument))
        return _UNKNOWN

    def _call(self, owner: ast.expr, method: str, argument: Any) -> Any:
        if method in ("startswith", "endswith") and isinstance(argument, str | list):
            ends = (argument,) if isinstance(argument, str) else tuple(map(str, argument))
            text = self._value(owner)
            return getattr(text, method)(ends) if isinstance(text, str) else _UNKNOWN
        if not isinstance(argument, str):
            return _UNKNOWN
        if method == "get_closest_marker":
            return argument in self.test.marks or None
        if method == "getoption" and argument.startswith("--"):
            args = self.check.all_args
            if args.value(argument) is None and COMPUTED not in "".join(args.operands):
                return args.has(argument)
        if self.hook.unparse(owner) in ("os", "os.environ") and argument in (
            "CI",
            "GITHUB_ACTIONS",
        ):
            return "true"
        return _UNKNOWN


def _compare(left: Any, operator: ast.cmpop, right: Any) -> Any:
    if left is _UNKNOWN or right is _UNKNOWN:
        return _UNKNOWN
    if isinstance(operator, ast.Eq | ast.NotEq | ast.Is | ast.IsNot):
        return (left == right) == isinstance(operator, ast.Eq | ast.Is)
    searchable = isinstance(left, str) and isinstance(right, str | list | set)
    if searchable and isinstance(operator, ast.In | ast.NotIn):
        return (left in right) == isinstance(operator, ast.In)
    return _UNKNOWN
