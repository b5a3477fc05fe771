"""What a Python, JavaScript, TypeScript or Go file imports, as it is written."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ast_grep_py import SgNode, SgRoot

from harness.formats.languages import LANGUAGES

# `tsx` stands before `typescript`, which also lists .tsx.
_LANGUAGES = ("python", "go", "javascript", "tsx", "typescript")
_PYTHON_CALLS = r"^((importlib\.)?import_module|__import__)$"


class Import(NamedTuple):
    line: int
    last_line: int
    names: tuple[str, ...]  # for `from a import b`, "a.b": b may be a module


def language_of(path: str) -> str | None:
    return next((name for name in _LANGUAGES if path.endswith(LANGUAGES[name])), None)


def read_imports(language: str, text: str) -> list[Import]:
    """The parser recovers from errors, so syntax newer than our own Python's does no harm."""
    root = SgRoot(text, language).root()
    read = {"python": _python, "go": _go}.get(language, _script)
    return [
        Import(node.range().start.line + 1, node.range().end.line + 1, tuple(names))
        for node, names in read(root)
        if names
    ]


def _find(root: SgNode, *kinds: str, calling: str = "", call: str = "") -> list[SgNode]:
    rules: list[Any] = [{"kind": kind} for kind in kinds]
    if call:
        rules.append({"kind": call, "has": {"field": "function", "regex": calling}})
    return root.find_all({"rule": {"any": rules}})


def _python(root: SgNode) -> Iterator[tuple[SgNode, list[str]]]:
    kinds = ("import_statement", "import_from_statement")
    for node in _find(root, *kinds, call="call", calling=_PYTHON_CALLS):
        if node.kind() == "call":
            yield node, [name for name in _literal(_first_argument(node)) if name[0] != "."]
            continue
        names = [_dotted(child.field("name") or child) for child in node.field_children("name")]
        if source := node.field("module_name"):
            module = _dotted(source)
            names = [module + "." * (module[-1:] != ".") + name for name in names] or [module]
        yield node, names


def _dotted(node: SgNode) -> str:
    return "".join(node.text().replace("\\", "").split())


def _script(root: SgNode) -> Iterator[tuple[SgNode, list[str]]]:
    kinds = ("import_statement", "export_statement")
    for node in _find(root, *kinds, call="call_expression", calling="^(require|import)$"):
        if node.kind() == "call_expression":
            yield node, _literal(_first_argument(node))
        else:
            # TypeScript's `import a = require("a")` keeps its source one level down.
            clauses = [c for c in node.children() if c.kind() == "import_require_clause"]
            yield node, _literal((clauses[0] if clauses else node).field("source"))


def _go(root: SgNode) -> Iterator[tuple[SgNode, list[str]]]:
    for node in _find(root, "import_spec"):
        yield node, _literal(node.field("path"))


def _first_argument(call: SgNode) -> SgNode | None:
    arguments = call.field("arguments")
    children = arguments.children() if arguments else []
    return next((c for c in children if c.is_named() and c.kind() != "comment"), None)


def _literal(node: SgNode | None) -> list[str]:
    """The text of a plain string; nothing for a computed name."""
    text = node.text() if node and "string" in node.kind() else ""
    return [text[1:-1]] if len(text) > 2 and text[0] in "'\"`" and "{" not in text else []
