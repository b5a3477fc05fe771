"""The groups, tests and helpers of a file, and what stands directly in each."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

from harness.text.regex import lazy
from harness.tools.frameworks.source import Source, compiled, flat, line_of, span

if TYPE_CHECKING:
    from ast_grep_py import SgNode

Role = Literal["group", "test", "setup", "helper"]

_MODIFIED = lazy(r"\b(it|test|describe)\.(skip|only|todo|fail|runIf)")


class Mark(NamedTuple):
    line: int
    text: str


class Scope:
    def __init__(self, role: Role, name: str, node: "SgNode", body: "SgNode | None") -> None:
        self.role = role
        self.name = name
        self.node = node
        self.body = body or node
        self.start, self.end = span(node)  # the start moves up to take in its marks
        self.computed = False  # its name is known only at run time
        self.marks: list[Mark] = []
        self.parent: Scope | None = None
        self.children: list[Scope] = []
        self.calls: list[SgNode] = []
        self.variables: dict[str, str] = {}  # those whose value holds a skip or a focus

    def chain(self) -> list["Scope"]:
        """From the file down to this scope."""
        return [*self.parent.chain(), self] if self.parent else [self]

    def walk(self) -> Iterator["Scope"]:
        yield self
        for child in self.children:
            yield from child.walk()


def outline(source: Source) -> Scope:
    """The scope of the whole file."""
    framework = source.framework
    top = current = Scope("group", "", source.root, None)
    kinds = (*framework.calls, *framework.functions, *framework.groups, *framework.variables)
    for node in source.of_kinds(kinds):
        start = span(node)[0]
        while current.parent and start >= current.end:
            current = current.parent
        if current.role == "group" and source.match(framework.group_marks, node):
            current.marks += _group_marks(node)
        elif scope := _opened(node, current, source):
            scope.parent = current
            current.children.append(scope)
            current = scope
        elif node.kind() in framework.calls and (start != current.start or current is top):
            current.calls.append(node)
    return top


def value_of(variable: "SgNode") -> "SgNode | None":
    """Where that is a mark or another name for a function, and no function of its own."""
    value = variable.field("right") or variable.field("value")
    kinds = ("call", "attribute", "call_expression", "member_expression", "ternary_expression")
    return value if value and value.kind() in kinds else None


def as_callee(value: "SgNode") -> str:
    text = flat(value.text())
    return f"({text})" if value.kind() == "ternary_expression" else text


def _meaning(callee: "SgNode", outer: Scope) -> str:
    """After `const suite = describe.skip`, the one stands for the other."""
    if callee.kind() == "identifier":
        name = callee.text()
        for scope in reversed(outer.chain()):
            if value := scope.variables.get(name):
                return value
    return callee.text()


def _opened(node: "SgNode", outer: Scope, source: Source) -> Scope | None:
    framework, kind = source.framework, node.kind()
    if kind in framework.calls:
        return _called(node, outer, source)
    name = node.field(framework.variables.get(kind, "name"))
    if outer.role != "group" or not name:
        return None
    scope = Scope("helper", name.text(), node, node.field("body"))
    if (value := value_of(node)) and _MODIFIED.search(as_callee(value)):
        outer.variables[scope.name] = as_callee(value)
    for mark in _marks(node, source):
        scope.marks.append(Mark(line_of(mark), flat(mark.text())))
        scope.start = min(scope.start, span(mark)[0])
    texts = [mark.text for mark in scope.marks]
    if kind in framework.groups:
        scope.role = "group"
    elif kind in framework.functions:
        marked = any(re.match(framework.test_mark, text) for text in texts)
        if marked or re.match(framework.test_name, scope.name):
            scope.role = "test"
        elif re.match(framework.setup, " ".join([*texts, scope.name])):
            scope.role = "setup"
    return scope


def _marks(node: "SgNode", source: Source) -> list["SgNode"]:
    """They stand before a declaration, or among its modifiers."""
    kinds = source.framework.marks
    first = node.child(0)
    found = first.children() if first and first.kind() == "modifiers" else []
    before = node.prev()
    while before and (before.kind() in kinds or before.kind().endswith("comment")):
        found.insert(0, before)
        before = before.prev()
    return [each for each in found if each.kind() in kinds]


def _group_marks(node: "SgNode") -> list[Mark]:
    """`pytestmark` holds one mark or a list of them."""
    value = node.field("right")
    if not value or value.is_leaf():
        return [Mark(line_of(node), flat(node.text()))]
    items = value.named_children() if value.kind() in ("list", "tuple") else [value]
    return [Mark(line_of(item), flat(item.text())) for item in items]


def _called(node: "SgNode", outer: Scope, source: Source) -> Scope | None:
    """A test or a group in the form `it("title", options, () => {})`."""
    framework = source.framework
    if source.match(framework.setup_call, node):
        return Scope("setup", "", node, _closure_body(node, source))
    callee = node.field("function")
    if not callee:
        return None
    role: Role
    called = _meaning(callee, outer)
    if compiled(framework.test_call).fullmatch(called):
        role = "test"
    elif compiled(framework.group_call).fullmatch(called):
        role = "group"
    else:
        return None
    title, *rest = _arguments(node) or [node]
    titled = title.kind() in framework.strings
    body = _closure_body(node, source)
    if not body and (not titled or callee.text().endswith(("each", "If"))):
        return None
    name = title.text()[1:-1] if titled else flat(title.text())[:80]
    scope = Scope(role, name, node, body or (rest[-1] if rest else None))
    scope.computed = not titled or "${" in name
    options = [pair for each in rest if each.kind() == "object" for pair in each.named_children()]
    scope.marks = [Mark(line_of(callee), flat(called))]
    scope.marks += [Mark(line_of(each), flat(each.text())) for each in options]
    if not rest and not body:
        scope.marks.append(Mark(line_of(node), "todo: true"))
    return scope


def _arguments(call: "SgNode") -> list["SgNode"]:
    arguments = call.field("arguments")
    found = arguments.named_children() if arguments else []
    return [each for each in found if each.kind() != "comment"]


def _closure_body(call: "SgNode", source: Source) -> "SgNode | None":
    closures = (each for each in _arguments(call) if each.kind() in source.framework.closures)
    return next((each.field("body") for each in closures), None)
