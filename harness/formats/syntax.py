"""Syntax trees of source files. ast-grep is imported only when one is asked for."""

from typing import TYPE_CHECKING, Any

from harness.formats.languages import LANGUAGES

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_BY_ENDING = {end: name for name, endings in reversed(LANGUAGES.items()) for end in endings}


def language_of(path: str) -> str | None:
    return _BY_ENDING.get(path[path.rfind(".") :])


def parse(text: str, language: str) -> "SgNode":
    from ast_grep_py import SgRoot

    return SgRoot(text, language).root()


def find_all(root: "SgNode", rule: Any) -> list["SgNode"]:
    return root.find_all({"rule": rule})


def faults(root: "SgNode") -> list[int]:
    """The lines at which the parser skipped text, or made up a token such as a closing brace."""
    empty = root.find_all(regex="^$")
    made_up = (node for node in empty if node != root and not node.kind().endswith("content"))
    found = (*root.find_all(kind="ERROR"), *made_up)
    return sorted({node.range().start.line + 1 for node in found})


def tokens(text: str, language: str) -> list[str]:
    """The code without its comments and spacing. Each node's kind keeps a change of indent."""
    found, todo = [], [parse(text, language)]
    while todo:
        node = todo.pop()
        if "comment" not in node.kind():
            whole = node.is_leaf() or "string" in node.kind()
            children = [] if whole else [c for c in node.children() if "comment" not in c.kind()]
            found.append(node.text() if whole else f"{node.kind()} {len(children)}")
            todo += children
    return found
