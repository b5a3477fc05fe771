"""One parsed file: its nodes, and the tokens of any part of it."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, cast

from harness.formats.syntax import parse
from harness.text.regex import lazy
from harness.tools.frameworks.framework import Framework
from harness.tools.frameworks.model import Tokens

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_TOKEN = lazy(r"\d[\w.]*|[\w$]+|[-+*/%=!<>&|^]+")
_QUOTES = lazy(r"""^\w{0,2}#*["'`]+|["'`]+#*$|\\(?=["'])""")
compiled = cache(re.compile)


def span(node: "SgNode") -> tuple[int, int]:
    extent = node.range()
    return extent.start.index, extent.end.index


def line_of(node: "SgNode") -> int:
    return node.range().start.line + 1


def flat(text: str) -> str:
    return " ".join(text.split())


class Source:
    def __init__(self, text: str, language: str, framework: Framework) -> None:
        self.text = text
        self.framework = framework
        self.root = parse(text, language)

    def find(self, rule: Mapping[str, Any]) -> list["SgNode"]:
        return self.root.find_all(cast(Any, {"rule": rule})) if rule else []

    def of_kinds(self, kinds: Iterable[str]) -> list["SgNode"]:
        """In the order of the file, an outer node before those in it."""
        return self.find({"any": [{"kind": kind} for kind in kinds]})

    def match(self, pattern: str, node: "SgNode") -> re.Match[str] | None:
        return compiled(pattern).match(self.text, *span(node))

    def tokens(self, start: int, end: int) -> Tokens:
        starts, tokens = self._split
        return tuple(tokens[bisect_left(starts, start) : bisect_left(starts, end)])

    @cached_property
    def _split(self) -> tuple[list[int], list[str]]:
        """Where each token starts, and its text."""
        starts, tokens = [], []
        comments = {span(node): False for node in self.find(self.framework.comments)}
        strings = {span(node): True for node in self.of_kinds(self.framework.strings)}
        end_of_file = {(len(self.text), len(self.text)): False}
        position = 0
        for (start, end), is_string in sorted((strings | comments | end_of_file).items()):
            if start < position:
                continue
            for match in _TOKEN.finditer(self.text, position, start):
                starts.append(match.start())
                tokens.append(match[0])
            if is_string:
                starts.append(start)
                tokens.append('"' + flat(_QUOTES.sub("", self.text[start:end])))
            position = end
        return starts, tokens
