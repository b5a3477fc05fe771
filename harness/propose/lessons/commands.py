"""A command or a flag that short reflections share says more than any of their words."""

import re
from collections.abc import Iterable
from itertools import pairwise

from harness.text.words import GENERIC, SUBJECTS, terms

COMMAND_REPEATS = 4  # so that a command outweighs the words around it

# Many lessons mention these, and agree on nothing else.
_RUNNERS = frozenset(terms("go npm pnpm yarn npx cargo make git python pytest tox poetry lint"))
_WORD = re.compile(r"-{0,2}\w[\w:=/-]*(?:\.\w+)*")


def known_commands(texts: Iterable[str]) -> set[str]:
    """The telling parts of what stands in backticks: a flag, or two words of a command."""
    spans = (span for text in texts for span in re.findall(r"`([^`\n]{2,120})`", text))
    return {part for span in spans for part in _parts(span) if _tells(part)}


def _parts(text: str) -> list[str]:
    words = _WORD.findall(text)
    pairs = [f"{a} {b}" for a, b in pairwise(words)]
    return pairs + [word for word in words if re.match(r"--\w|[A-Z]+[_=]\w", word)]


def _tells(part: str) -> bool:
    return part.startswith("-") or bool({*terms(part)} - GENERIC - SUBJECTS - _RUNNERS)


def command_terms(text: str, commands: set[str]) -> list[str]:
    """Whether this text puts them in backticks or not."""
    used = sorted(commands.intersection(_parts(text))) if commands else []
    return [f"`{part}`" for part in used] * COMMAND_REPEATS
