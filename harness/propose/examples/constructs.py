"""The syntax that teams ban, as constructs.yaml lists it."""

from collections.abc import Mapping
from functools import cache, partial
from typing import Any, NamedTuple

from harness.formats.syntax import find_all, parse
from harness.propose.examples.grammars import GRAMMARS
from harness.propose.knowledge import packaged


class Construct(NamedTuple):
    say: str
    words: str
    rule: Mapping[str, Any]
    spelt: str
    example: str
    clue: str
    instead: str = ""


_listed = partial(packaged, "examples/constructs.yaml")


@cache
def constructs(language: str) -> dict[str, Construct]:
    """By id. JavaScript has none of those that are about types."""
    listed = _listed()[GRAMMARS[language].family].items()
    return {name: Construct(**each) for name, each in listed if _exists(each["rule"], language)}


def _exists(rule: Any, language: str) -> bool:
    try:
        find_all(parse("", language), rule)
    except RuntimeError:
        return False
    return True
