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
