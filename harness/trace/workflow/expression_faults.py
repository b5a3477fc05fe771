"""Why GitHub would refuse an expression before the run starts."""

from collections.abc import Iterator
from functools import lru_cache

from harness.text.regex import lazy
from harness.trace.replay import shown
from harness.trace.workflow.expressions import EMBEDDED, MAX_EXPRESSION_CHARS, Tree, parse
from harness.trace.workflow.grammar import PLACED_FUNCTIONS

_PROPERTY = lazy(r"\s*([a-z]+)(?:\.[A-Za-z_][\w-]*)+\s*")  # most are this, and need no parser
_CONSTANTS = ("true", "false", "null", "nan", "infinity")
_ARGUMENTS = {
    **dict.fromkeys(("contains", "startswith", "endswith"), range(2, 3)),
    **dict.fromkeys(("tojson", "fromjson"), range(1, 2)),
    **dict.fromkeys(("format", "hashfiles"), range(1, 256)),
    **dict.fromkeys(("always", "cancelled"), range(1)),
    "join": range(1, 3),
}


def expression_fault(value: str, names: frozenset[str]) -> str | None:
    """`value` is text with `${{ }}` in it, or else a bare condition. `names` are on offer there."""
    if len(value) > MAX_EXPRESSION_CHARS:
        return f"text with an expression in it is over {MAX_EXPRESSION_CHARS:,} characters long"
    if (start := value.find("${{")) < 0:
        return _fault(value, names)
    while start >= 0:
        if not (match := EMBEDDED.match(value, start)):
            return "an expression, or a quote in it, is not closed"
        if fault := _fault(match[1], names):
            return fault
        start = value.find("${{", match.end())
    return None


@lru_cache(maxsize=4096)
def _fault(source: str, names: frozenset[str]) -> str | None:
    if (simple := _PROPERTY.fullmatch(source)) and simple[1] in names:
        return None
    if (tree := parse(source)) is None:
        return f"the expression `{shown(source.strip())}` does not parse"
    for node in _nodes(tree):
        if node[0] == "context" and node[1] not in names and node[1] not in _CONSTANTS:
            return f"an expression cannot read '{node[1]}' here"
        if node[0] == "call":
            if (name := f"{node[1]}()") in PLACED_FUNCTIONS and name not in names:
                return f"an expression cannot call {name} here"
            if node[1] in _ARGUMENTS and len(node[2]) not in _ARGUMENTS[node[1]]:
                return f"{name} has the wrong number of arguments"
    return None


def _nodes(tree: Tree) -> Iterator[Tree]:
    for node in (queue := [tree]):
        yield node
        queue += node[2] if node[0] == "call" else (n for n in node[1:] if isinstance(n, tuple))
