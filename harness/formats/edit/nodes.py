"""Where each value and comment of a YAML or JSON text stands."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ruamel.yaml import YAML, events, tokens

from harness.formats.documents import Key

Keys = tuple[Key, ...]

_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_JSON_COMMENT = re.compile(r'"(?:[^"\\\n]|\\.)*"|(//[^\r\n]*|/\*.*?\*/)', re.S)


class Node(NamedTuple):
    keys: Keys
    head: int  # where its entry starts: at the key, or at a block list's dash
    lead: int  # the end of the key or the dash
    start: int
    stop: int
    event: Any
    children: "list[Node]"

    def walk(self) -> "Iterator[Node]":
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def flow(self) -> bool:
        return bool(getattr(self.event, "flow_style", False))


class Layout:
    def __init__(self, text: str, *, is_json: bool) -> None:
        self.text = text
        # The stand-ins keep every offset. JSON without its comments and tabs is YAML.
        readable = _UNPRINTABLE.sub("_", text)
        if is_json:
            self.comments = [m.span(1) for m in _JSON_COMMENT.finditer(text) if m[1]]
            readable = _blanked(readable, self.comments).replace("\t", " ")
        else:
            self.comments = list(_comments(readable))
        self.bare = _blanked(readable, self.comments)
        self._events = YAML(typ="safe", pure=True).parse(readable)
        first = next(event for event in self._events if isinstance(event, events.NodeEvent))
        self.root = self._node(first, (), 0, 0)
        self.nodes = {node.keys: node for node in self.root.walk()}

    def _node(self, event: Any, keys: Keys, head: int, lead: int) -> Node:
        start, stop = event.start_mark.index, event.end_mark.index
        children: list[Node] = []
        if isinstance(event, events.CollectionStartEvent):
            while not isinstance(inner := next(self._events), events.CollectionEndEvent):
                at = inner.start_mark.index
                if isinstance(event, events.MappingStartEvent):
                    key, value = (*keys, inner.value), next(self._events)
                    children.append(self._node(value, key, at, inner.end_mark.index))
                    continue
                dash = at if event.flow_style else self.bare.rindex("-", 0, at)
                children.append(self._node(inner, (*keys, len(children)), dash, min(dash + 1, at)))
            # A block's own end lies after the comments that follow it.
            stop = inner.end_mark.index if event.flow_style else children[-1].stop
        elif start == stop:  # an empty value, which the parser puts where the next token is
            start = stop = lead + self.bare.startswith(":", lead)
        elif getattr(event, "style", None) in ("|", ">"):
            keeps = re.match(r"[^|>]*.\d?\+", self.text[start:stop])
            stop = start + len(
                re.sub(r"\r?\n *\Z" if keeps else r"(?:\r?\n *)+\Z", "", self.text[start:stop])
            )
        return Node(keys, head, lead, start, stop, event, children)

    def line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def line_stop(self, at: int) -> int:
        """Before the line's end."""
        return at + len(self.text[at:].partition("\n")[0].removesuffix("\r"))

    def margin(self, at: int) -> str:
        return re.split(r"[^ \t]", self.text[self.line_start(at) : at])[0]

    def starts_line(self, at: int) -> bool:
        return not self.text[self.line_start(at) : at].strip()


def shared_start(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def _comments(text: str) -> Iterator[tuple[int, int]]:
    """The scanner passes over them, so they are what stands between its tokens."""
    spans = []
    for token in YAML(typ="safe", pure=True).scan(text):
        start, stop = token.start_mark.index, token.end_mark.index
        if isinstance(token, tokens.ScalarToken) and token.style in ("|", ">"):
            start += len(text[start:stop].partition("\n")[0])  # its header may have one
        spans.append((start, stop))
    return (match.span() for match in re.finditer(r"#[^\r\n]*", _blanked(text, spans)))


def _blanked(text: str, spans: list[tuple[int, int]]) -> str:
    letters = list(text)
    for start, stop in spans:
        letters[start:stop] = re.sub(r"[^\r\n]", " ", text[start:stop])
    return "".join(letters)
