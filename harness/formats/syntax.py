"""Syntax trees of source files. ast-grep is imported only when one is asked for."""

from typing import TYPE_CHECKING

from harness.formats.languages import LANGUAGES

if TYPE_CHECKING:
    from ast_grep_py import SgNode


def language_of(path: str) -> str | None:
    return next((name for name, endings in LANGUAGES.items() if path.endswith(endings)), None)


def parse(text: str, language: str) -> "SgNode":
    from ast_grep_py import SgRoot

    return SgRoot(text, language).root()


def faults(root: "SgNode") -> list[int]:
    """The lines at which the parser skipped text, or made up a token such as a closing brace."""
    empty = root.find_all(regex="^$")
    made_up = (node for node in empty if node != root and not node.kind().endswith("content"))
    found = (*root.find_all(kind="ERROR"), *made_up)
    return sorted({node.range().start.line + 1 for node in found})
