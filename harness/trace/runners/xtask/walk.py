"""Act out a function of an xtask. Code that may hide a command or its status raises Unreadable."""

import re
from typing import Any

from ast_grep_py import SgNode

from harness.errors import Place, Unreadable
from harness.formats.syntax import parse
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.runners.common import Budget, split_words
from harness.trace.runners.xtask.crate import Crate, Item, child, last_name, parts, text
from harness.trace.runners.xtask.methods import STARTS, call_method
from harness.trace.runners.xtask.values import (
    Abort,
    Command,
    Exit,
    Result,
    Return,
    Struct,
    words_of,
)

_FOLLOWED = (Command, Result, Exit)


class Frame:
    """One call of a function. Each kind of node that is followed has a method of its name."""

    def __init__(
        self, context: Context, crate: Crate, path: str, names: dict[str, Any], budget: Budget
    ) -> None:
        self._context, self._crate, self._path = context, crate, path
        self._names, self._budget = names, budget

    def result(self, node: SgNode) -> Any:
        try:
            return self.value(node)
        except Return as done:
            return done.value

    def value(self, node: SgNode) -> Any:
        self._budget.spend(self._place(node))
        return getattr(self, "_" + node.kind(), self._other)(node)

    def _place(self, node: SgNode) -> Place:
        return Place(self._path, node.range().start.line + 1)

    def _unclear(self, node: SgNode) -> Unreadable:
        return Unreadable(self._place(node), "this Rust code is not followed")

    def _other(self, node: SgNode) -> Any:
        words = set(re.findall(r"\w+", re.sub(r'"[^"]*"', "", node.text())))
        starts = {"cmd", "Command", "exit", *(name for _, name in self._crate.functions)}
        held = (self._names.get(word) for word in words)
        if words & starts - {"new", "fmt"} or any(isinstance(each, _FOLLOWED) for each in held):
            raise self._unclear(node)
        if words & {"return", "break", "continue"} and node.kind() != "closure_expression":
            raise self._unclear(node)
        if "assignment" in node.kind():
            self._names[text(node, "left")] = COMPUTED
        return COMPUTED

    def _block(self, node: SgNode) -> Any:
        return [COMPUTED, *map(self.value, parts(node))][-1]

    _else_clause = _parenthesized_expression = _reference_expression = _block

    def _use_declaration(self, node: SgNode) -> Any:
        return COMPUTED

    _function_item = _closure_expression = _use_declaration

    def _expression_statement(self, node: SgNode) -> Any:
        value = self._block(node)
        return self._dropped(node, value) if node.text().endswith(";") else value

    def _dropped(self, node: SgNode, value: Any) -> Any:
        inner = value.value if isinstance(value, Result) and not value.status else value
        if isinstance(inner, Result | Exit):
            why = "The xtask goes on without a look at the command's status."
            self._context.swallow(inner.status, self._place(node), why, "Pass the failure on.")
        return COMPUTED

    def _let_declaration(self, node: SgNode) -> Any:
        value = self.value(found) if (found := node.field("value")) else COMPUTED
        self._names[name := text(node, "pattern")] = value
        return self._dropped(node, value) if name == "_" else COMPUTED

    def _string_literal(self, node: SgNode) -> Any:
        return node.text()[1:-1].replace('\\"', '"')

    def _boolean_literal(self, node: SgNode) -> Any:
        return node.text() == "true"

    def _array_expression(self, node: SgNode) -> Any:
        return [self.value(each) for each in parts(node)]

    def _identifier(self, node: SgNode) -> Any:
        name = last_name(node.text())
        if name not in self._names and (constant := self._crate.constants.get(name)):
            self._names[name] = COMPUTED
            self._names[name] = self.value(child(constant.node, "value"))
        return self._names.get(name, Result(1) if name == "FAILURE" else COMPUTED)

    _self = _scoped_identifier = _identifier

    def _field_expression(self, node: SgNode) -> Any:
        owner = self.value(child(node, "value"))
        if isinstance(owner, Exit) and text(node, "field") == "status":
            return owner
        return (
            owner.fields.get(text(node, "field"), COMPUTED)
            if isinstance(owner, Struct)
            else COMPUTED
        )

    def _struct_expression(self, node: SgNode) -> Any:
        given = parts(child(node, "body"))
        fields = {text(each, "field") or each.text(): self.value(parts(each)[-1]) for each in given}
        return Struct(last_name(text(node, "name")), fields)

    def _unary_expression(self, node: SgNode) -> Any:
        value = self._block(node)
        return not value if isinstance(value, bool) and node.text()[0] == "!" else value

    def _try_expression(self, node: SgNode) -> Any:
        value = self._block(node)
        if isinstance(value, Result) and value.status:
            raise Return(value)
        return value.value if isinstance(value, Result) else value

    def _return_expression(self, node: SgNode) -> Any:
        raise Return(self._block(node))

    def _holds(self, node: SgNode) -> bool:
        value = self.value(node)
        return (
            value
            if isinstance(value, bool)
            else self._context.via(self._place(node)).choose(node.text())
        )

    def _let_condition(self, node: SgNode) -> Any:
        value = self.value(child(node, "value"))
        if not isinstance(value, Result):
            return COMPUTED
        self._dropped(node, value)
        return bool(value.status) == text(node, "pattern").startswith("Err")

    def _if_expression(self, node: SgNode) -> Any:
        branch = node.field(
            "consequence" if self._holds(child(node, "condition")) else "alternative"
        )
        return self.value(branch) if branch else COMPUTED

    def _for_expression(self, node: SgNode) -> Any:
        items = self.value(child(node, "value"))
        for item in list(items) if type(items) is list else [COMPUTED]:
            self._names[text(node, "pattern")] = item
            self.value(child(node, "body"))
        return COMPUTED

    def _macro_invocation(self, node: SgNode) -> Any:
        name = last_name(text(node, "macro"))
        if name in ("panic", "bail"):
            raise Abort(101) if name == "panic" else Return(Result(1))
        if name not in ("vec", "format", "cmd", "assert", "ensure"):
            return COMPUTED
        inner = "\n" * node.range().start.line + f"fn f() {{ [{parts(node)[-1].text()[1:-1]}] }}"
        listed = parse(inner, "rust").find(kind="array_expression")
        if not listed or not (args := parts(listed)):
            return []
        if name in ("assert", "ensure"):
            if not self._holds(args[0]):
                raise Abort(101) if name == "assert" else Return(Result(1))
            return COMPUTED
        values = [self.value(each) for each in args]
        if name == "format":
            return self._filled(str(values[0]))
        if name == "cmd" and len(args) == 2 and args[0].text().lstrip("&") in ("sh", "shell"):
            values = list(split_words(self._filled(str(values[1])), self._place(node)))
        return (
            values if name == "vec" else Command(words_of(values), self._place(node), checked=True)
        )

    def _filled(self, template: str) -> str:
        def value(found: re.Match[str]) -> str:
            return " ".join(words_of(self._names.get(found[1].removesuffix("..."))))

        return re.sub(r"\{([^{}]*)\}", value, template)

    def _call_expression(self, node: SgNode) -> Any:
        function = child(node, "function")
        is_method = function.kind() == "field_expression"
        owner = self.value(child(function, "value")) if is_method else None
        given = parts(child(node, "arguments"))
        args = [self.value(each) for each in given]
        *path, name = text(function, "field").split() if is_method else function.text().split("::")
        if own := self._own(owner, "".join(path[-1:]), name):
            return self._enter(node, own, [owner] * is_method + args)
        closures = [each for each in given if each.kind() == "closure_expression"]
        if not isinstance(owner, Result):
            for closure in closures:
                self._other(closure)
        value = (
            call_method(self._context, owner, name, args)
            if is_method
            else self._builtin(node, name, args)
        )
        if value is None or (
            value == COMPUTED and any(isinstance(each, _FOLLOWED) for each in args)
        ):
            raise self._unclear(node)
        return value

    def _builtin(self, node: SgNode, name: str, args: list[Any]) -> Any:
        if name == "exit":
            raise Abort(int(not node.text().endswith("(0)")))
        if name == "cmd" or text(node, "function").endswith("Command::new"):
            words = words_of(*args)
            if words[:1] == [COMPUTED] and "cargo" in node.text().lower():
                words[0] = "cargo"
            return Command(words, self._place(node), checked=name == "cmd")
        plain = {"Ok": Result(0, *args[:1]), "Err": Result(1)}
        return [] if text(node, "function") == "Vec::new" else plain.get(name, COMPUTED)

    def _own(self, owner: Any, module: str, name: str) -> Item | None:
        """The crate's own function or method that a call names."""
        kind = owner.name if isinstance(owner, Struct) else module if module[:1].isupper() else ""
        kinds = [kind]
        if isinstance(owner, Command):
            kinds = [] if name in STARTS else ["Expression", "Command", "Cmd"]
        if owner is not None and not isinstance(owner, Struct | Command):
            kinds = [k for k, each in self._crate.functions if k and each == name == "run"]
            if kinds and owner == COMPUTED:
                raise Unreadable(Place(self._path), "the type whose `run` is called is not known")
        found = [item for each in kinds for item in self._crate.functions.get((each, name), ())]
        near = (f"/{module}.rs", f"/{module}/mod.rs") if module else (self._path,)
        return min(found, key=lambda item: not item.path.endswith(near), default=None)

    def _enter(self, call: SgNode, function: Item, args: list[Any]) -> Any:
        declared = parts(child(function.node, "parameters"))
        names = dict(
            zip((text(each, "pattern") or "self" for each in declared), args, strict=False)
        )
        place = Place(function.path, function.node.range().start.line + 1)
        here = self._context.via(self._place(call))
        if (inner := self._budget.enter(here, ("rust", place))) is None:
            return COMPUTED
        frame = Frame(inner, self._crate, function.path, names, self._budget)
        return frame.result(child(function.node, "body"))
