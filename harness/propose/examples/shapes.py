"""The shapes in a piece of code: each thing in it that a rule could ban or require."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ast_grep_py import SgNode

from harness.check.import_statements import read_imports
from harness.formats.syntax import find_all, parse
from harness.propose.examples.constructs import constructs
from harness.propose.examples.grammars import GRAMMARS, CallForm, Grammar, kinds
from harness.repo.tree import ancestors, join

MAX_NODES = 3000

Kind = Literal[
    "import", "module", "name", "root", "call", "member", "type", "text", "construct",  # any use
    "inner",  # an import of what lies inside a package, past its entry point
    "empty", "keyword", "built", "literal", "given", "looped", "asynchronous",  # called in one way
    "lacks", "few", "outside", "undecorated",  # without something
]  # fmt: skip

_NAME = re.compile(r"[\w$]+(?:(?:\.|::)[\w$]+)*")
_OWNER = re.compile(r"^(?:window|globalThis)\.(?=[\w$]+$|(?:\w+Storage|console|crypto)\b)")
_BINDS = re.compile(r"parameter|declarator|pattern$|^let_decl|^assignment$|^for_|^expression_list")
_TEXT_START = re.compile(r"\w+://[\w.-]*|/\w+/|#(?=[0-9a-fA-F]{3,8}$)|[\w./-]{3,40}$")
_LITERAL = re.compile(r"integer|float|number|int_literal|integer_literal")
_DIRECTIVE = re.compile(r"%[a-z]|@ts-[\w-]+|\b(?:noqa|nolint|TODO|FIXME|type: ignore)\b")
_ASYNC = re.compile(r"(pub\S* )?async\b")
_DECORATORS = ("decorator", "attribute_item")


class Shape(NamedTuple):
    """A subject is a name as people write it: `os.environ`, `new Date`, `println!` or `<img>`.

    With a leading dot, it is the end of a name, whatever stands before it.
    """

    kind: Kind
    subject: str
    detail: str = ""


class Call(NamedTuple):
    subjects: tuple[str, ...]  # the ways to name what it calls, the most exact first
    keywords: frozenset[str]
    positional: int
    wrappers: frozenset[str]  # the constructs and calls that it stands inside


class Code(NamedTuple):
    shapes: frozenset[Shape]
    calls: tuple[Call, ...]
    decorators: frozenset[str]
    syntax: Counter[str]  # kinds of node, keywords and operators: all but names and literals


def segments(name: str) -> list[str]:
    return re.findall(r"[\w$]+", name.removeprefix("new "))


def read_code(text: str, language: str, path: str) -> Code:
    reader = _Reader(GRAMMARS[language], parse(text + "\n", language), language)
    shapes = {*reader.shapes(), *_imports(text, language, path)}
    return Code(frozenset(shapes), tuple(reader.calls), frozenset(reader.decorators), reader.syntax)


def _imports(text: str, language: str, path: str) -> Iterator[Shape]:
    """A module, and each package that it is in. A relative name becomes a path from the root."""
    if language == "rust" or not re.search(r"\b(import|require|from)\b", text):
        return
    for name in (name for each in read_imports(language, text) for name in each.names):
        folder = posixpath.dirname(path)
        if language == "python":
            dots = len(name) - len(name.lstrip("."))
            module = name[dots:].replace(".", "/")
            module = (join(folder, "../" * (dots - 1) + module) or "") if dots else module
        elif name.startswith("."):
            module = join(folder, name) or ""
        else:
            yield Shape("module", module := name)
        yield from (Shape("import", each) for each in ancestors(module)[:-1])


def _plain_name(node: SgNode | None) -> str:
    text = re.sub(r"\s+|::<[^<>]*>|\?(?=\.)", "", node.text()) if node else ""
    return _OWNER.sub("", text) if _NAME.fullmatch(text) else ""


def _named(node: SgNode | None) -> list[SgNode]:
    return [c for c in node.children() if c.is_named() and c.kind() != "comment"] if node else []


class _Reader:
    def __init__(self, grammar: Grammar, root: SgNode, language: str) -> None:
        self.grammar, self.root, self.language = grammar, root, language
        self.calls: list[Call] = []
        self.decorators: set[str] = set()
        self.syntax: Counter[str] = Counter()
        self._forms = {kind: form for form in grammar.calls for kind in kinds(form.kinds)}
        self._chains = kinds(grammar.chains)
        self._nodes = [root]
        for node in self._nodes:  # it grows as we go
            if len(self._nodes) < MAX_NODES:
                self._nodes += node.children()
        self._local = {n.text() for n in self._nodes if n.kind() == "identifier" and _is_bound(n)}

    def shapes(self) -> Iterator[Shape]:
        for node in self._nodes[1:]:
            kind = node.kind()
            self._count(node)
            if kind in self._forms:
                yield from self._call(node, self._forms[kind])
            elif kind in self._chains:
                yield from self._chain(node)
            elif kind in kinds(self.grammar.strings):
                if start := _TEXT_START.match(re.sub(r"^\w*[\"'`]+|[\"'`]+$", "", node.text())):
                    yield Shape("text", start[0])
            elif kind in _DECORATORS:
                self.decorators.update(_decorator_names(node.text()))
            elif self._is_type(node):
                yield Shape("type", node.text())
        if find_all(self.root, {"any": [each.rule for each in constructs(self.language).values()]}):
            for name, construct in constructs(self.language).items():
                if find_all(self.root, construct.rule):
                    yield Shape("construct", name)

    def _count(self, node: SgNode) -> None:
        kind = node.kind()
        if not node.is_leaf():
            self.syntax[kind] += 1
        elif re.search("content$|fragment$|comment$", kind):
            self.syntax.update(_DIRECTIVE.findall(node.text()))
        elif not (node.is_named() or kind in "(){}[],.;:\"'`"):
            self.syntax[kind] += 1

    def _is_type(self, node: SgNode) -> bool:
        parent = node.parent()
        if not parent or parent.kind() in self._chains:
            return False
        if node.kind() != "identifier":
            return node.kind() in kinds(self.grammar.types)
        above = parent.parent()
        is_base = parent.kind() == "argument_list" and above and above.kind() == "class_definition"
        return bool(is_base) or parent.kind() in ("type", "generic_type")

    def _subjects(self, node: SgNode | None) -> list[str]:
        """Its whole name unless that starts with a local variable, and then its last two parts."""
        if node and node.kind() == "generic_function":
            node = node.field("function")
        name, found = _plain_name(node), []
        parts = re.split(r"(\.|::)", name)
        if name and parts[0] not in (*self._local, "self", "this"):
            found.append(name)
        if len(parts) > 2 and parts[-3] not in ("self", "this"):
            found.append("." + "".join(parts[-3:]))
        if node and node.kind() in self._chains and "::" not in name:
            found.append("." + _named(node)[-1].text())
        return found

    def _chain(self, node: SgNode) -> Iterator[Shape]:
        for subject in self._subjects(node):
            yield Shape("member" if subject[0] == "." else "name", subject)
            if subject[0] != ".":
                yield Shape("root", segments(subject)[0])
            if "::" in subject:  # a path may name a type, as in `HashMap::new`
                yield from (Shape("type", part) for part in segments(subject) if part[0].isupper())

    def _call(self, node: SgNode, form: CallForm) -> Iterator[Shape]:
        names = self._subjects(node.field(form.callee))
        subjects = tuple(form.spelling.format(name) for name in names)
        given = _named(node.field(form.arguments)) if form.arguments else _named(node)[1:]
        options = [c for each in given if each.kind() == "object" for c in _named(each)]
        keywords = [n for n in (*given, *options) if n.kind() in kinds(self.grammar.keywords)]
        values = {(_named(n) or [n])[0].text(): (_named(n) or [n])[-1].text() for n in keywords}
        positional = [each for each in given if each not in keywords]
        around = frozenset(self._around(node))
        self.calls.append(Call(subjects, frozenset(values), len(positional), around))
        for subject in subjects:
            yield Shape("call", subject)
            if not given and subject.startswith("new "):
                yield Shape("empty", subject)
            for key, value in values.items():
                yield Shape("keyword", subject, key)
                if re.fullmatch(r"(?i)true|false|none|null|nil|\d+|\"[\w-]*\"", value):
                    yield Shape("keyword", subject, f"{key}={value}")
            yield from self._arguments(subject, positional)
            if "looped" in around:
                yield Shape("looped", subject)
            if "asynchronous" in around:
                yield Shape("asynchronous", subject)

    def _arguments(self, subject: str, positional: list[SgNode]) -> Iterator[Shape]:
        for place, argument in enumerate(positional, 1):
            kind = argument.kind()
            if argument.matches(**self.grammar.built_string):
                yield Shape("built", subject, str(place))
            if kind in kinds(self.grammar.strings) or _LITERAL.fullmatch(kind):
                yield Shape("literal", subject, str(place))
            elif kind in self._forms and (name := _plain_name(argument.field("function"))):
                yield Shape("given", subject, name)

    def _around(self, node: SgNode) -> Iterator[str]:
        for outer in node.ancestors():
            kind = outer.kind()
            yield from (word for word, of in self.grammar.wrappers.items() if kind in kinds(of))
            if kind in kinds(self.grammar.loops):
                yield "looped"
            elif kind in kinds(self.grammar.functions) and _ASYNC.match(outer.text()):
                yield "asynchronous"
            elif kind in self._forms:
                names = self._subjects(outer.field(self._forms[kind].callee))
                yield from (f"{segments(name)[-1]}()" for name in names[-1:])


def _is_bound(node: SgNode) -> bool:
    parent = node.parent()
    if not parent or not _BINDS.search(parent.kind()):
        return False
    return parent.kind().endswith(("parameters", "_list")) or _named(parent)[0] == node


def _decorator_names(text: str) -> Iterator[str]:
    """`@app.get(...)` gives `app.get` and `app`; `#[derive(A, B)]` gives `A` and `B`."""
    if text.startswith("#"):
        inner = re.match(r"#\[[\w:]+\((.*)\)\]", text, re.S)
        yield from re.findall(r"(?<![\w\"])\w+(?![\w\"])", inner[1] if inner else text)
    elif name := re.match(r"@([\w.]+)", text):
        yield from (name[1], name[1].partition(".")[0])
