"""Evaluates the constant parts of a module: literals, spreads, local imports, small functions."""

import re
from collections import ChainMap
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from ast_grep_py import SgNode, SgRoot

from harness.errors import Place, Unreadable
from harness.repo.tree import Tree, join, per_tree
from harness.text.regex import lazy
from harness.tools.models.javascript.values import (
    CODE,
    Entry,
    Object,
    Opaque,
    Value,
    member,
    read_plain,
)
from harness.tools.paths import folder_of

MAX_STEPS = 100_000

Scope = ChainMap[str, Callable[[], Value]]

_CONSTANTS = {"true": True, "false": False, "null": None, "undefined": None}
_TRANSPARENT = (
    "parenthesized_expression",
    "as_expression",
    "satisfies_expression",
    "non_null_expression",
    "await_expression",
    "computed_property_name",
)
_FUNCTIONS = ("arrow_function", "function_expression", "function_declaration")
_DECLARATIONS = ("lexical_declaration", "variable_declaration")
_MUTATORS = lazy(r"\.(push|unshift|pop|shift|splice|reverse|sort|forEach)$")
_DECIMAL = lazy(r"-?\d{0,15}\.?\d{1,15}")
_ESCAPE = lazy(r"\\(.)", re.DOTALL)


class _Function(NamedTuple):
    module: "_Module"
    node: SgNode
    scope: Scope


@per_tree
def exported(tree: Tree, path: str) -> Value:
    """The module's default export. A function is called with arguments that are not known."""
    try:
        return settled(_Reader(tree, path).load(path, "default"), Place(path))
    except RecursionError:
        raise Unreadable(Place(path), "its values refer to themselves or nest too deeply") from None


def settled(value: Value, place: Place) -> Value:
    """What a settings function returns, or the value itself."""
    if isinstance(value, _Function):
        return value.module.call(value, [Opaque(place)] * 2)
    return value


class _Reader:
    def __init__(self, tree: Tree, path: str) -> None:
        self.tree = tree
        self._path = path
        self._modules: dict[str, _Module] = {}
        self._steps = 0

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise Unreadable(Place(self._path), f"it takes more than {MAX_STEPS:,} steps to read")

    def load(self, path: str, name: str) -> Value:
        if not path.endswith(CODE):
            data = read_plain(self.tree, path)
            return data if name in ("default", "*") else member(data, name)
        if path not in self._modules:
            self._modules[path] = _Module(self, path)
        return self._modules[path].export(name)


def _parts(node: SgNode | None) -> list[SgNode]:
    children = node.children() if node else []
    return [child for child in children if child.is_named() and child.kind() != "comment"]


def _size(value: Value) -> int:
    return 1 + sum(map(_size, value)) if isinstance(value, list) else 1


class _Module:
    def __init__(self, reader: _Reader, path: str) -> None:
        self._reader = reader
        self._path = path
        self._exports: dict[str, Callable[[], Value]] = {}
        language = "typescript" if path.endswith("ts") else "javascript"
        root = SgRoot(reader.tree.read(path) or "", language).root()
        if broken := root.find(kind="ERROR"):
            raise Unreadable(self._place(broken), "it has a syntax error")
        self._run(root, ChainMap())

    def export(self, name: str) -> Value:
        if name in self._exports:
            return self._exports[name]()
        if name == "*" and "module.exports" not in self._exports:
            place = partial(Place, self._path)
            return Object([Entry(key, get(), place) for key, get in self._exports.items()])
        whole = self._exports.get("module.exports", partial(Opaque, Place(self._path)))()
        return whole if name in ("default", "*") else member(whole, name)

    def call(self, function: _Function, args: list[Value]) -> Value:
        node, scope = function.node, function.scope.new_child()
        lone = node.field("parameter")
        for index, name in enumerate([lone] if lone else _parts(node.field("parameters"))):
            rest = name.text().startswith("...")
            given = args[index:] if rest else args[index] if index < len(args) else None
            self._bind(name, partial(lambda value: value, given), scope)
        body = node.field("body")
        if body and body.kind() == "statement_block":
            return self._run(body, scope)
        return self._value(body, scope)

    def _place(self, node: SgNode) -> Place:
        return Place(self._path, node.range().start.line + 1)

    def _later(self, node: SgNode | None, scope: Scope) -> Callable[[], Value]:
        return cache(partial(self._value, node, scope))

    def _run(self, block: SgNode, scope: Scope) -> Value:
        """Note what each statement declares, and give what the block returns."""
        for node in _parts(block):
            kind, parts = node.kind(), _parts(node)
            if kind == "return_statement":
                return self._value(parts[0] if parts else None, scope)
            if kind == "import_statement":
                self._import(node, scope)
            elif kind == "export_statement":
                self._export(node, scope)
            elif kind in _DECLARATIONS or kind == "function_declaration":
                self._declare(node, scope)
            elif re.match(r"module\.exports\s*=", node.text()):
                self._exports["module.exports"] = self._later(parts[0].field("right"), scope)
            elif block.kind() != "program" and node.find(kind="return_statement"):
                return Opaque(self._place(node))
            else:
                self._forget_changed(node, scope)
        return None

    def _forget_changed(self, statement: SgNode, scope: Scope) -> None:
        """A value that later code may change is no longer known."""
        changed = [
            node.field("left")
            for kind in ("assignment_expression", "augmented_assignment_expression")
            for node in statement.find_all(kind=kind)
        ]
        changed += [node.get_match("A") for node in statement.find_all(pattern="delete $A")]
        changed += [node.field("right") for node in statement.find_all(kind="for_in_statement")]
        for call in statement.find_all(kind="call_expression"):
            callee = call.field("function")
            if callee and not callee.text().startswith("console."):
                changed += [callee] if _MUTATORS.search(callee.text()) else []
                changed += _parts(call.field("arguments"))[:1]
        for node in filter(None, changed):
            name = re.split(r"[^\w$]", node.text())[0]
            lost = partial(Opaque, self._place(node))
            if name in ("module", "exports"):
                self._exports["module.exports"] = lost
            for names in scope.maps:
                if name in names:
                    names[name] = lost

    def _import(self, node: SgNode, scope: Scope) -> None:
        if (source := node.field("source")) is None:
            return
        for clause in _parts(node)[:1]:
            for part in _parts(clause):
                if part.kind() == "identifier":
                    scope[part.text()] = partial(self._require, source, scope, "default")
                elif part.kind() == "namespace_import":
                    scope[_parts(part)[0].text()] = partial(self._require, source, scope, "*")
                for names in map(_parts, part.find_all(kind="import_specifier")):
                    scope[names[-1].text()] = partial(self._require, source, scope, names[0].text())

    def _require(self, source: SgNode, scope: Scope, name: str) -> Value:
        target = self._value(source, scope)
        if not isinstance(target, str):
            return Opaque(self._place(source))
        base = join(folder_of(self._path), target) if target.startswith(".") else None
        if base is not None:
            stems = (base, base.removesuffix(".js"), f"{base}/index".lstrip("/"))
            for path in (stem + ending for stem in stems for ending in ("", *CODE, ".json")):
                if path in self._reader.tree:
                    return self._reader.load(path, name)
        package = Opaque(self._place(source), f"{target}#")
        return package if name == "*" else package.member(name)

    def _export(self, node: SgNode, scope: Scope) -> None:
        declaration, source = node.field("declaration"), node.field("source")
        if node.text().split()[1:2] == ["default"]:
            self._exports["default"] = self._later(node.field("value") or declaration, scope)
        elif declaration:
            for name in self._declare(declaration, scope):
                self._exports[name.text()] = self._later(name, scope)
        for names in map(_parts, node.find_all(kind="export_specifier")):
            self._exports[names[-1].text()] = (
                partial(self._require, source, scope, names[0].text())
                if source
                else self._later(names[0], scope)
            )

    def _declare(self, node: SgNode, scope: Scope) -> list[SgNode]:
        names = []
        for part in _parts(node) if node.kind() in _DECLARATIONS else [node]:
            if name := part.field("name"):
                value = part if part.kind() in _FUNCTIONS else part.field("value")
                self._bind(name, self._later(value, scope), scope)
                names.append(name)
        return names

    def _bind(self, pattern: SgNode, get: Callable[[], Value], scope: Scope) -> None:
        kind, parts = pattern.kind(), _parts(pattern)
        if kind in ("identifier", "shorthand_property_identifier_pattern"):
            scope[pattern.text()] = get
        elif kind == "object_pattern":
            for part in parts:
                key = re.split(r"[\s:=]", part.text())[0]
                taken = partial(lambda key: member(get(), key), key)
                lost = partial(Opaque, self._place(part))
                self._bind(part.field("value") or part, lost if "." in key else taken, scope)
        elif kind != "array_pattern" and parts:
            default = self._later(pattern.field("right") or pattern.field("value"), scope)
            self._bind(parts[0], lambda: default() if (value := get()) is None else value, scope)

    def _value(self, node: SgNode | None, scope: Scope) -> Value:
        if node is None:
            return None
        self._reader.spend(1)
        kind = node.kind()
        if kind == "string" or (kind == "template_string" and "${" not in node.text()):
            return _ESCAPE.sub(r"\1", node.text()[1:-1])
        if kind == "number" and node.text().isdecimal() and len(node.text()) < 16:
            return int(node.text())
        if kind in ("number", "unary_expression") and _DECIMAL.fullmatch(node.text()):
            return float(node.text())
        if kind in _CONSTANTS:
            return _CONSTANTS[kind]
        if kind in _TRANSPARENT:
            return self._value(_parts(node)[0], scope)
        if kind in _FUNCTIONS:
            return _Function(self, node, scope)
        if kind in ("identifier", "shorthand_property_identifier"):
            name = node.text()
            return scope[name]() if name in scope else Opaque(self._place(node), name)
        if kind == "array":
            return self._items(node, scope)
        if kind == "object":
            return Object([entry for part in _parts(node) for entry in self._entries(part, scope)])
        if kind in ("member_expression", "subscript_expression"):
            return self._member(node, scope)
        if kind in ("call_expression", "new_expression"):
            return self._invoke(node, scope)
        return Opaque(self._place(node))

    def _items(self, node: SgNode | None, scope: Scope) -> list[Value]:
        items: list[Value] = []
        for part in _parts(node):
            spread = part.kind() == "spread_element"
            value = self._used(_parts(part)[0] if spread else part, scope)
            self._reader.spend(_size(value))
            items += value if spread and isinstance(value, list) else [value]
        return items

    def _used(self, node: SgNode, scope: Scope) -> Value:
        """An imported value is shown where it is used, not where it is imported."""
        value = self._value(node, scope)
        imported = isinstance(value, Opaque) and value.name
        return value._replace(place=self._place(node)) if imported else value

    def _entries(self, node: SgNode, scope: Scope) -> list[Entry]:
        place = partial(self._place, node)
        if node.kind() == "shorthand_property_identifier":
            return [Entry(node.text(), self._value(node, scope), place)]
        if node.kind() == "spread_element":
            value = self._used(_parts(node)[0], scope)
            if isinstance(value, Object):
                self._reader.spend(len(value.entries))
                return value.entries
            return [Entry(None, value, place)] if isinstance(value, Opaque) else []
        name, body = node.field("key") or node.field("name"), node.field("value")
        key = self._key(name, scope)
        if key is None:
            return [Entry(None, Opaque(place()), place)]
        return [Entry(key, self._used(body, scope) if body else Opaque(place()), place)]

    def _key(self, node: SgNode | None, scope: Scope) -> str | None:
        if node and node.kind() == "property_identifier":
            return node.text()
        key = self._value(node, scope)
        return str(key) if isinstance(key, str | int) else None

    def _member(self, node: SgNode, scope: Scope) -> Value:
        owner = self._value(node.field("object"), scope)
        key = self._key(node.field("property") or node.field("index"), scope)
        if key is not None and isinstance(owner, Object | Opaque):
            return member(owner, key)
        known = isinstance(owner, list) and not any(isinstance(item, Opaque) for item in owner)
        if known and key and key.isdecimal() and int(key) < len(owner):
            return owner[int(key)]
        return Opaque(self._place(node))

    def _invoke(self, node: SgNode, scope: Scope) -> Value:
        callee = node.field("function") or node.field("constructor")
        place, written = self._place(node), _parts(node.field("arguments"))
        if callee is None:
            return Opaque(place)
        if callee.text() in ("require", "import") and written:
            return self._require(written[0], scope, "*")
        args = self._items(node.field("arguments"), scope)
        method = field.text() if (field := callee.field("property")) else ""
        if method in ("map", "flatMap", "concat", "flat") or node.text().endswith("r(Boolean)"):
            owner = self._value(callee.field("object"), scope)
            return self._list_method(owner, method, args, place)
        function = self._value(callee, scope)
        if isinstance(function, _Function):
            return function.module.call(function, args)
        if not isinstance(function, Opaque) or not function.name:
            return Opaque(place)
        return Opaque(place, function.name + "()", tuple(settled(arg, place) for arg in args))

    def _list_method(self, owner: Value, method: str, args: list[Value], place: Place) -> Value:
        """A list that is not known is treated as a list of one item that is not known."""
        items = owner if isinstance(owner, list) else [owner]
        if method not in ("map", "flatMap"):
            return items + args if method == "concat" else items
        if args and isinstance(function := args[0], _Function):
            return [function.module.call(function, [item, Opaque(place)]) for item in items]
        return Opaque(place)
