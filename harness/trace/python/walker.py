"""Walk the Python in a noxfile. Nothing in it is executed: only plain data is worked out."""

import ast
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from harness.errors import Place, Unreadable
from harness.trace.context import Context
from harness.trace.python import values
from harness.trace.python.values import UNKNOWN, Function, Outside, Record, Scope
from harness.trace.runners.common import MAX_TEXT, Budget

_CATCHING = ("Exception", "CommandFailed", "CalledProcessError", "SubprocessError")
_HARMLESS = {
    "install",
    "conda_install",
    "log",
    "warn",
    "debug",
    "print",
    "rmtree",
    "mkdir",
    "unlink",
}
_place = lru_cache(maxsize=4096)(Place)  # one is needed for each node that is met
source_of = lru_cache(maxsize=1024)(ast.unparse)  # each replay meets the same conditions


class Failed(Exception):
    """An exception in the noxfile, such as nox's CommandFailed."""


class Leave(Exception):
    """`return`, `break`, `continue`, or a skipped session."""

    def __init__(self, kind: type[ast.stmt] | None, value: Any = None) -> None:
        self.kind = kind
        self.value = value


def exit_status(walk: Callable[[], object]) -> int:
    try:
        walk()
    except Failed:
        return 1
    except Leave:
        pass
    return 0


class Walker(ABC):
    def __init__(self, context: Context, path: str) -> None:
        self.context = context
        self.path = path
        self._budget = Budget()
        self._calling: list[Function] = []

    @abstractmethod
    def call_outside(self, at: Place, name: str, args: list[Any], named: dict[str, Any]) -> Any:
        """Call something imported or built in, or a method such as `session.run`."""

    @abstractmethod
    def lookup(self, value: Outside) -> Any:
        """The value of an imported name, where it is known."""

    @abstractmethod
    def store(self, target: Outside, value: Any) -> None:
        """Assign to something imported, as in `nox.options.sessions = ...`."""

    @abstractmethod
    def define(self, function: Function) -> None:
        """Apply a function's decorators."""

    def place(self, node: ast.stmt | ast.expr | ast.excepthandler) -> Place:
        return _place(self.path, node.lineno)

    def block(self, body: list[ast.stmt], scope: Scope) -> None:
        for node in body:
            self._statement(node, scope)

    def _statement(self, node: ast.stmt, scope: Scope) -> None:
        self._budget.spend(self.place(node))
        match node:
            case ast.Expr(value):
                self.value(value, scope)
            case ast.Assign(targets, value):
                result = self.value(value, scope)
                for target in targets:
                    self._bind(target, result, scope)
            case ast.AnnAssign(target, _, value) if value:
                self._bind(target, self.value(value, scope), scope)
            case ast.AugAssign(target, operation, value):
                both = ast.copy_location(ast.BinOp(target, operation, value), node)
                self._bind(target, self.value(both, scope), scope)
            case ast.Delete(targets):
                for each in targets:
                    if isinstance(each, ast.Subscript):
                        owner, key = self.value(each.value, scope), self.value(each.slice, scope)
                        values.method(owner, "__delitem__", [key])
            case ast.Import(names):
                for alias in names:
                    top = alias.name.partition(".")[0]
                    scope[alias.asname or top] = Outside(alias.name if alias.asname else top)
            case ast.ImportFrom(module, names):
                scope.update({a.asname or a.name: Outside(f"{module}.{a.name}") for a in names})
            case ast.FunctionDef():
                scope[node.name] = Function(node, scope)
                self.define(scope[node.name])
            case ast.If(test, body, otherwise) if not _harmless(node):
                self.block(body if self.decide(test, scope) else otherwise, scope)
            case ast.For() | ast.While():
                self._loop(node, scope)
            case ast.With():
                self._with(node, scope)
            case ast.Try():
                self._try(node, scope)
            case ast.Match(cases=cases):
                context = self.context.via(self.place(node))
                taken = (case for case in cases if context.choose(ast.unparse(case.pattern)))
                self.block(next((case.body for case in taken), []), scope)
            case ast.Return(value):
                raise Leave(ast.Return, value and self.value(value, scope))
            case ast.Break() | ast.Continue():
                raise Leave(type(node))
            case ast.Raise(ast.Call(ast.Name("SystemExit")) as call):
                self.call_outside(self.place(node), "sys.exit", *self.arguments(call, scope))
            case ast.Raise():
                raise Failed
            case ast.Assert(test) if values.truth(self.value(test, scope)) is False:
                raise Failed

    def decide(self, test: ast.expr, scope: Scope) -> bool:
        answer = values.truth(self.value(test, scope))
        if answer is None:
            return self.context.via(self.place(test)).choose(source_of(test))
        return answer

    def _bind(self, target: ast.expr, value: Any, scope: Scope) -> None:
        match target:
            case ast.Name(name):
                scope[name] = value
            case ast.Tuple(parts) | ast.List(parts):
                given = values.items(value)
                for index, part in enumerate(parts):
                    self._bind(part, given[index] if len(given) == len(parts) else UNKNOWN, scope)
            case ast.Attribute(owner, name):
                if isinstance(found := self.value(owner, scope), Outside):
                    self.store(values.attribute(found, name), value)
            case ast.Subscript(owner, key):
                value = values.items(value) if isinstance(key, ast.Slice) else value
                found = self.value(owner, scope)
                values.method(found, "__setitem__", [self.value(key, scope), value])

    def _loop(self, node: ast.For | ast.While, scope: Scope) -> None:
        """A `while` is walked once."""
        items = values.items(self.value(node.iter, scope)) if isinstance(node, ast.For) else [0]
        for item in items:
            if isinstance(node, ast.For):
                self._bind(node.target, item, scope)
            elif values.truth(self.value(node.test, scope)) is False:
                break
            try:
                self.block(node.body, scope)
            except Leave as leave:
                if leave.kind is ast.Break:
                    return
                if leave.kind is not ast.Continue:
                    raise
        self.block(node.orelse, scope)

    def _with(self, node: ast.With, scope: Scope) -> None:
        cwd, source = self.context.cwd, ""
        for item in node.items:
            self.value(item.context_expr, scope)
            source += source_of(item.context_expr)
            if item.optional_vars:
                self._bind(item.optional_vars, UNKNOWN, scope)
        try:
            self.block(node.body, scope)
        except Failed:
            if "suppress(" not in source or not any(name in source for name in _CATCHING):
                raise
            self._swallow(self.place(node), "suppress")
        finally:
            self.context = self.context.but(cwd=cwd)

    def _try(self, node: ast.Try, scope: Scope) -> None:
        try:
            self.block(node.body, scope)
        except Failed:
            handler = next(filter(_catches, node.handlers), None)
            if handler is None:
                raise
            self._swallow(self.place(handler), "except")
            self.block(handler.body, scope)
        else:
            self.block(node.orelse, scope)
        finally:
            self.block(node.finalbody, scope)

    def _swallow(self, place: Place, word: str) -> None:
        why = f"This `{word}` catches the command's failure, and the code goes on."
        self.context.swallow(1, place, why, f"Let the failure through at {place}.")

    def value(self, node: ast.expr, scope: Scope) -> Any:
        self._budget.spend(self.place(node))
        result = self._value(node, scope)
        if isinstance(result, str | list) and len(result) > MAX_TEXT:
            raise Unreadable(self.place(node), f"a value grows past the limit of {MAX_TEXT:,}")
        return self.lookup(result) if isinstance(result, Outside) else result

    def _value(self, node: ast.expr, scope: Scope) -> Any:
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name):
                return scope.get(name, Outside(name))
            case ast.Attribute(owner, name):
                return values.attribute(self.value(owner, scope), name)
            case ast.List(parts) | ast.Tuple(parts) | ast.Set(parts):
                return self._spread(parts, scope)
            case ast.Dict(keys, parts):
                found: dict[str, Any] = {}
                for key, part in zip(keys, parts, strict=True):
                    item = self.value(part, scope)
                    item = {values.text(self.value(key, scope)): item} if key else item
                    found |= item if isinstance(item, dict) else {}
                return found
            case ast.JoinedStr(parts):
                return "".join(values.text(self.value(part, scope)) for part in parts)
            case ast.FormattedValue(value):
                return self.value(value, scope)
            case ast.NamedExpr(target, value):
                scope[target.id] = self.value(value, scope)
                return scope[target.id]
            case ast.BinOp(left, operation, right):
                return values.combine(operation, self.value(left, scope), self.value(right, scope))
            case ast.UnaryOp(ast.Not(), operand):
                answer = values.truth(self.value(operand, scope))
                return UNKNOWN if answer is None else not answer
            case ast.UnaryOp(ast.USub(), operand):
                return values.attempt(operator.neg, self.value(operand, scope))
            case ast.BoolOp():
                return self._either(node, scope)
            case ast.Compare(left, [comparison], [right]):
                return values.compare(comparison, self.value(left, scope), self.value(right, scope))
            case ast.IfExp(test, then, otherwise):
                return self.value(then if self.decide(test, scope) else otherwise, scope)
            case ast.Slice(lower, upper, step):
                return slice(*(part and self.value(part, scope) for part in (lower, upper, step)))
            case ast.Subscript(owner, key):
                pair = self.value(owner, scope), self.value(key, scope)
                return values.attempt(operator.getitem, *pair)
            case ast.ListComp(part, [loop]) | ast.GeneratorExp(part, [loop]):
                return list(self._comprehension(part, loop, scope.new_child()))
            case ast.Call():
                return self._call(node, scope)
        return UNKNOWN

    def _spread(self, parts: list[ast.expr], scope: Scope) -> list[Any]:
        found = []
        for part in parts:
            if isinstance(part, ast.Starred):
                found += values.items(self.value(part.value, scope))
            else:
                found.append(self.value(part, scope))
        return found

    def _either(self, node: ast.BoolOp, scope: Scope) -> Any:
        settles, unsure = isinstance(node.op, ast.Or), False
        for part in node.values:
            result = self.value(part, scope)
            if (answer := values.truth(result)) is settles:
                return UNKNOWN if unsure and not isinstance(result, bool) else result
            unsure |= answer is None
        return UNKNOWN if unsure else result

    def _comprehension(
        self, part: ast.expr, loop: ast.comprehension, scope: Scope
    ) -> Iterator[Any]:
        for item in values.items(self.value(loop.iter, scope)):
            self._bind(loop.target, item, scope)
            tests = [values.truth(self.value(test, scope)) for test in loop.ifs]
            if False not in tests:
                yield UNKNOWN if None in tests else self.value(part, scope)

    def arguments(self, node: ast.Call, scope: Scope) -> tuple[list[Any], dict[str, Any]]:
        args, named = self._spread(node.args, scope), {}
        for keyword in node.keywords:
            given = self.value(keyword.value, scope)
            given = {keyword.arg: given} if keyword.arg else given
            named.update(given if isinstance(given, dict) else {})
        return args, named

    def _call(self, node: ast.Call, scope: Scope) -> Any:
        at = self.place(node)
        if isinstance(node.func, ast.Attribute):
            owner, name = self.value(node.func.value, scope), node.func.attr
            args, named = self.arguments(node, scope)
            if isinstance(owner, Record):
                return self.call_outside(at, f"{owner.kind}.{name}", [owner, *args], named)
            if not isinstance(owner, Outside):
                return values.method(owner, name, args)
            return self.call_outside(at, f"{owner.name}.{name}", args, named)
        function = self.value(node.func, scope)
        args, named = self.arguments(node, scope)
        if isinstance(function, Function):
            return self.invoke(at, function, args, named)
        name = function.name if isinstance(function, Outside) else ""
        return self.call_outside(at, name, args, named)

    def invoke(self, at: Place, function: Function, args: list[Any], named: dict[str, Any]) -> Any:
        if function in self._calling:
            return UNKNOWN
        self._budget.spend(at, depth=len(self._calling))
        scope = function.scope.new_child(self._parameters(function, args, named))
        chain = self.context.chain
        self.context = self.context.via(at)
        self._calling.append(function)
        try:
            self.block(function.node.body, scope)
        except Leave as leave:
            if leave.kind is None:
                raise
            return leave.value
        finally:
            self._calling.pop()
            self.context = self.context.but(chain=chain)
        return None

    def _parameters(
        self, function: Function, args: list[Any], named: dict[str, Any]
    ) -> dict[str, Any]:
        declared = function.node.args
        names = [each.arg for each in (*declared.posonlyargs, *declared.args)]
        keywords = [each.arg for each in declared.kwonlyargs]
        defaults = [*zip(names[::-1], declared.defaults[::-1], strict=False)]
        bound: dict[str, Any] = dict.fromkeys(names + keywords, UNKNOWN)
        for name, default in [*defaults, *zip(keywords, declared.kw_defaults, strict=True)]:
            bound[name] = self.value(default, function.scope) if default else UNKNOWN
        if declared.kwarg:
            bound[declared.kwarg.arg] = {k: v for k, v in named.items() if k not in bound}
        if declared.vararg:
            bound[declared.vararg.arg] = args[len(names) :]
        return bound | dict(zip(names, args, strict=False)) | named


def _catches(handler: ast.ExceptHandler) -> bool:
    return not handler.type or any(name in ast.unparse(handler.type) for name in _CATCHING)


@lru_cache(maxsize=1024)
def _harmless(node: ast.stmt) -> bool:
    """Whether a statement cannot change what is checked, so its condition need not be tried."""
    match node:
        case ast.If(test, body, otherwise):
            acts = any(isinstance(n, ast.NamedExpr | ast.Call) for n in ast.walk(test))
            uses_session = acts and "session" in ast.unparse(test)
            return not uses_session and all(map(_harmless, body + otherwise))
        case ast.Expr(ast.Call(ast.Attribute(attr=name) | ast.Name(name))):
            return name in _HARMLESS
        case ast.Assign([ast.Attribute(attr=name)]):
            return name not in ("sessions", "tags", "keywords")
    return isinstance(node, ast.Pass)
