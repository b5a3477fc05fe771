"""A name as a way to find it, and the language in which it is looked for."""

from typing import NamedTuple

from harness.propose.examples.ast_rules import Rule, rule_for
from harness.propose.examples.shapes import Shape
from harness.propose.written.clauses import Name
from harness.propose.written.lookup import is_library, is_listed, sources
from harness.propose.written.places import Places


class Form(NamedTuple):
    shown: str  # as a sentence gives it
    key: str  # as stock.yaml and an id give it
    example: str
    clue: str  # a regular expression
    rule: Rule | None = None  # None for an import ban, of `key`
    is_sure: bool = False  # the name can only be of this family
    is_common: bool = False  # a type or a method, which code uses for many things


class Dialect(NamedTuple):
    places: Places
    language: str
    family: str

    def rule(self, *shapes: Shape) -> Rule:
        """Any spelling of these very names."""
        return rule_for(shapes, self.language, wide=True, in_tests=True, relatives=False)

    def lists(self, key: str, word: str) -> bool:
        return is_listed(word, self.family, key)

    def own_glob(self, text: str) -> str:
        """Empty unless it names source of the repository's own."""
        globs = tuple(self.places.globs(Name(text)))
        return globs[0] if globs and sources(self.places.tree, self.family, globs) else ""

    def is_library(self, text: str) -> bool:
        if self.family == "python" and "." in text:
            return self.lists("modules", text)
        first, *below = text.split("/")
        if self.family == "go" and below and not self.own_glob(text):
            return "." in first or self.lists("standard", first)
        package = "/".join([first, *below[: first.startswith("@")]])
        return is_library(
            self.places.tree, self.family, package if self.family == "javascript" else text
        )
