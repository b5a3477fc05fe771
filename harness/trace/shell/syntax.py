"""The shapes of a parsed shell script. Lines count from 0 within the script."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Span(NamedTuple):
    """Where a piece of a script is written, so that a repair can name it exactly."""

    script: str
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.script[self.start : self.end]

    @property
    def line(self) -> int:
        return self.script.count("\n", 0, self.start)


class Part(NamedTuple):
    kind: str  # text, param, command, process or math
    text: str  # the literal text, the parameter's name, or the inner source
    quoted: bool = False
    operator: str = ""  # of a parameter: ":-", "%", "length" and so on
    operand: "Word" = ()
    subscript: str = ""


Word = tuple[Part, ...]


class Redirect(NamedTuple):
    operator: str  # with its descriptor: ">", "2>", "<<<", which also stands for a here-document
    target: Sequence[Part]


class Assignment(NamedTuple):
    name: str
    append: bool
    value: Word | list[Word]  # a list is an array
    subscript: str = ""


class Simple(NamedTuple):
    line: int
    words: tuple[Word | Assignment, ...]
    redirects: tuple[Redirect, ...]
    source: str  # its words, without the redirections
    span: Span


class Block(NamedTuple):
    line: int
    body: tuple["Node", ...]
    spans: tuple[Span, ...] = ()  # of each statement
    subshell: bool = False


class Pipeline(NamedTuple):
    line: int
    body: tuple["Node", ...]
    negated: bool


class AndOr(NamedTuple):
    line: int
    body: tuple["Node", ...]
    operators: tuple[str, ...]
    spans: tuple[Span, ...]  # of each part, with the operator before it


class Background(NamedTuple):
    line: int
    body: tuple["Node"]
    by_mistake: bool = False  # dash read the `&` of `&>` so


class Redirected(NamedTuple):
    line: int
    body: tuple["Node"]
    redirects: tuple[Redirect, ...]


class If(NamedTuple):
    line: int
    body: tuple["Node", "Node", "Node"]  # condition, then, else


class For(NamedTuple):
    line: int
    body: tuple["Node"]
    name: str
    items: tuple[Word, ...]


class While(NamedTuple):
    line: int
    body: tuple["Node", "Node"]  # condition, loop
    until: bool


class Case(NamedTuple):
    line: int
    body: tuple["Node", ...]
    subject: Word
    patterns: tuple[tuple[Word, ...], ...]
    ends: tuple[str, ...]  # of each branch: ";;", ";&" and so on
    source: str


class Function(NamedTuple):
    line: int
    name: str
    definition: "Node"


class Extended(NamedTuple):
    """`[[ ... ]]`"""

    line: int
    words: tuple[Word, ...]
    source: str


class Math(NamedTuple):
    """`(( ... ))`"""

    line: int
    source: str


class Unparsed(NamedTuple):
    line: int
    source: str
    why: str = "This script cannot be parsed."


class Refused(NamedTuple):
    """Stands before a statement at which dash stops with a syntax error."""

    line: int
    source: str  # the syntax that only bash has


Node = (
    Simple
    | Block
    | Pipeline
    | AndOr
    | Background
    | Redirected
    | If
    | For
    | While
    | Case
    | Function
    | Extended
    | Math
    | Unparsed
    | Refused
)


def leaves(node: Node) -> Iterator[Node]:
    """The commands and function definitions in a node, whichever branch they stand in."""
    if isinstance(node, Simple | Function | Extended | Math | Unparsed | Refused):
        yield node
    else:
        for child in node.body:
            yield from leaves(child)


def source(node: Node) -> str:
    """The text of its commands, or the subject of a `case`."""
    if isinstance(node, Case):
        return node.source
    return " ".join(getattr(leaf, "source", "") for leaf in leaves(node))


def as_word(token: Word | Assignment) -> Word:
    """`a=b` after the command's name is an ordinary word."""
    if not isinstance(token, Assignment):
        return token
    subscript = f"[{token.subscript}]" if token.subscript else ""
    head = Part("text", f"{token.name}{subscript}{'+' * token.append}=", True)
    return (head,) if isinstance(token.value, list) else (head, *token.value)


def literal(word: Word | Assignment) -> str | None:
    """The word's text, when it has no expansion."""
    if isinstance(word, Assignment) or any(part.kind != "text" for part in word):
        return None
    return "".join(part.text for part in word)
