"""A Groovy, Kotlin or Java file as a flat list of statements, each with the blocks around it."""

import re
from functools import lru_cache
from typing import NamedTuple

from harness.errors import Place, Unreadable
from harness.repo.tree import Tree, per_tree
from harness.text.regex import lazy
from harness.tools.base import COMPUTED

_STRING = (
    r'"""[\s\S]*?"""|"(?:\\.|\$\{[^{}\n]*\}|[^"\\\n])*+"'
    r"|'''[\s\S]*?'''|'(?:\\.|[^'\\\n])*'"
)
_TOKEN = lazy(
    rf"{_STRING}|(?<=[~(,=] )/(?![/* ])(?:\\.|[^/\n])+/|//.*|/\*[\s\S]*?\*/|[\w.]+|[\s\S]"
)
STRING = lazy(_STRING)
_BRACKETS = r"\((?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*\)"
_BARE_IF = lazy(rf"((?:else )?if ?{_BRACKETS}|else(?! if\b)) ?(.*)", re.S)
_UNFINISHED = lazy(rf"(?:[,=+&|.]|^(?:else )?if ?{_BRACKETS}|^else)$")
_CONTINUED = lazy(r"\s*(?:\??\.\w|\{|&&|\|\||\?:)")
_ASSIGNMENT = lazy(r"([^=]*?[\w)\]`]) ?(\+=|-=|=|<<)(?![=~]) ?(.*)", re.S)
_COMMAND = lazy(r"([\w.]+) (?![({])(.+)", re.S)
_CALL = lazy(rf"(.*?\w)(?:<[^()]*>)? ?({_BRACKETS})$", re.S)
_SETTERS = ("set", "add", "addAll", "setFrom", "from", "value", "convention", "assign")


class Statement(NamedTuple):
    text: str
    place: Place
    blocks: tuple[str, ...]  # what stands before each `{` around it, outermost first

    @property
    def parts(self) -> tuple[str, str, str]:
        """The receiver, the name and the arguments of `a.b = c`, `a.b c` or `a.b(c)`."""
        return _parts(self.text)


@lru_cache(maxsize=8192)
def _parts(text: str) -> tuple[str, str, str]:
    masked = STRING.sub(lambda found: "s" * len(found[0]), text)
    masked = re.sub(r"\{.*\}", lambda found: "s" * len(found[0]), masked)
    assigned = _ASSIGNMENT.fullmatch(masked)
    if assigned and assigned[1].count("(") != assigned[1].count(")"):
        assigned = None
    found = assigned or _COMMAND.fullmatch(masked) or _CALL.fullmatch(masked)
    if not found or not found.lastindex:
        target, value = text, ""
    else:
        target, value = text[: found.end(1)], text[found.start(found.lastindex) :]
    receiver, _, name = target.rpartition(".")
    if receiver and name in _SETTERS:
        receiver, _, name = receiver.rpartition(".")
    name = re.sub(r"^(?:is|set)([A-Z])", lambda found: found[1].lower(), name)
    return receiver, re.split(r"\W", name)[0], value


def strings(text: str) -> list[str]:
    """The string literals, with COMPUTED for what they interpolate."""
    found = (each.strip("\"'") for each in STRING.findall(text))
    return [re.sub(r"\$(\{[^}]*\}|[\w.]+)", COMPUTED, each) for each in found]


def values(text: str) -> tuple[str, ...]:
    """What the arguments come to: literals, and COMPUTED for anything else."""
    rest = re.findall(r"[\w.!]+", STRING.sub(" ", text))
    rest = [word for word in rest if not re.fullmatch(r"\w*(Of|asList)|(\w+\.)*file", word)]
    plain = [word if re.fullmatch(r"true|false|[\d.]+", word) else COMPUTED for word in rest]
    return (*dict.fromkeys(plain), *strings(text))


class _Block:
    """The state of one pair of braces."""

    def __init__(self, blocks: tuple[str, ...], start: int) -> None:
        self.blocks = blocks
        self.start = start
        self.text = ""  # of the statement so far
        self.line = 1
        self.depth = 0  # of round and square brackets
        self.last_if = ""

    def add(self, token: str, line: int) -> None:
        self.line = self.line if self.text.strip() else line
        self.text += token
        self.depth = max(self.depth + (token in "([") - (token in ")]"), 0)

    def heading(self) -> str:
        text = re.sub(r"^(\w+(, ?\w+)*) -> ?(?=.)", "", " ".join(self.text.split()))
        if text.startswith("if"):
            self.last_if = text
        elif text.startswith("else if"):
            self.last_if = ""
        return f"unless {self.last_if}" if text == "else" else text

    def finish(self, path: str) -> list[Statement]:
        text, blocks = self.heading(), self.blocks
        self.text, self.depth = "", 0
        if bare := _BARE_IF.fullmatch(text):
            text, blocks = bare[2], (*blocks, bare[1])
            if re.match(r"return\b(@\w+)?$", text):
                self.blocks += (f"unless {bare[1]}",)
        return [Statement(text, Place(path, self.line), blocks)] if text else []


@per_tree
def read_script(tree: Tree, path: str) -> list[Statement]:
    """A block's heading is a statement too, and comes before those inside it."""
    text, line = tree.read(path) or "", 1
    found: list[Statement] = []
    stack = [_Block((), 0)]
    for match in _TOKEN.finditer(text):
        token, block = match[0], stack[-1]
        if token == "{":
            heading = block.heading()
            found.append(Statement(heading, Place(path, block.line), block.blocks))
            stack.append(_Block((*block.blocks, heading), match.start()))
        elif token == "}" and len(stack) > 1:
            found += stack.pop().finish(path)
            _resume(stack[-1], block, text, match.end())
        elif token == ";" or (token == "\n" and _is_complete(block, text, match.end())):
            found += block.finish(path)
        elif not token.startswith(("//", "/*")):
            block.add(" " if token == "\n" else token, line)
        line += token.count("\n")
    if len(stack) > 1:
        raise Unreadable(Place(path, stack[-2].line), "a block that starts here does not end")
    return found + stack[0].finish(path)


def _is_complete(block: _Block, text: str, end: int) -> bool:
    so_far = block.text.strip()
    return not (block.depth or _UNFINISHED.search(so_far) or _CONTINUED.match(text, end))


def _resume(outer: _Block, inner: _Block, text: str, end: int) -> None:
    """A block in the middle of a statement stays a part of it, as in `matching { }.all`."""
    body = text[inner.start : end]
    goes_on = outer.depth or re.match(r"\s*\??\.\w", text[end : end + 80])
    if goes_on or re.search(r"\bdependsOn\b[^:]", outer.text):
        outer.text += body if len(body) < 200 else "{}"
        return
    if outer.last_if == inner.blocks[-1] and re.fullmatch(r"\{\s*return(@\w+)?;?\s*\}", body):
        outer.blocks += (f"unless {outer.last_if}",)
    outer.text = ""
