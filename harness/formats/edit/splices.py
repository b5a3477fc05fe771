"""Write or remove one node of a YAML or JSON text. Each function offers its best text first."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ruamel.yaml.events import AliasEvent

from harness.formats.edit.nodes import Keys, Layout, Node
from harness.formats.yaml_writer import yaml_fragment
from harness.repo.write import line_end


def put_yaml(text: str, keys: Keys, value: Any) -> Iterator[str]:
    layout = Layout(text, is_json=False)
    parent, node = layout.nodes[keys[:-1]], layout.nodes.get(keys)
    like, is_item = node or next(reversed(parent.children), parent), _is_item(keys)
    inline = _inline(value, getattr(like.event, "style", None) if node or is_item else None)
    lead, colon = ("-", "") if is_item else (_inline(keys[-1]), ":")
    if parent.flow:
        entry = inline if is_item else f"{lead}: {inline}"
        yield _replaced(layout, node, inline) if node else _appended(layout, parent, entry)
        return
    margin = " " * (like.head - layout.line_start(like.head))
    # Written under a stand-in key, and before a stand-in item that keeps the list a block.
    written = yaml_fragment({"k": [value, None] if is_item else value}).split("\n")[:-1]
    if is_item:
        written = [line[2:] for line in written[1:-1]]
    # What follows the key or the dash.
    block = "\n".join([written[0][1:], *(line and margin + line for line in written[1:])])
    if (isinstance(value, str) and "\n" not in value and inline[0] in "'\"") or value is None:
        block = colon if value is None else f"{colon} {inline}"
    for body in (block, f"{colon} {inline}"):
        if node:
            stop = layout.line_stop(node.stop) if "\n" in body else node.stop
            yield _spliced(layout, node.lead, stop, body)
        else:
            stop = layout.line_stop(like.stop)
            yield (longer := _spliced(layout, stop, stop, f"\n{margin}{lead}{body}"))
            # A block scalar that ended the file had no last newline, and must not gain one.
            last = list(like.walk())[-1].start
            yield longer[:last] + re.sub(r"([|>]\d?)\+?", r"\1-", longer[last:], count=1)


def put_json(text: str, keys: Keys, value: Any) -> Iterator[str]:
    layout = Layout(text, is_json=True)
    parent, node = layout.nodes[keys[:-1]], layout.nodes.get(keys)
    key = "" if node or _is_item(keys) else f"{json.dumps(keys[-1])}: "
    if node or (parent.children and "\n" not in text[parent.start : parent.stop]):
        entry = key + json.dumps(value)
        yield _replaced(layout, node, entry) if node else _appended(layout, parent, entry)
        return
    indent = found[1] if (found := re.search(r"\n([ \t]+)\S", text)) else "  "
    entry, margin = key + json.dumps(value, indent=indent), f"\n{layout.margin(parent.start)}"
    if not parent.children:
        closing = margin * ("\n" not in text[parent.start : parent.stop])
        entry = f"\n{entry}".replace("\n", margin + indent) + closing
    yield _appended(layout, parent, entry)


def remove_node(text: str, keys: Keys, *, is_json: bool) -> Iterator[str]:
    layout = Layout(text, is_json=is_json)
    node, parent = layout.nodes[keys], layout.nodes[keys[:-1]]
    start, stop, index = node.head, node.stop, parent.children.index(node)
    if not parent.flow and len(parent.children) == 1:
        if keys[:-1]:
            yield from put_yaml(text, keys[:-1], [] if _is_item(keys) else {})
        return
    if parent.flow and (comma := re.match(r"\s*,", layout.bare[stop:])):
        stop += comma.end()
    elif parent.flow and index:
        # The last entry has no comma, so the one before it loses its own. NUL keeps the offsets.
        at = layout.bare.rindex(",", 0, start)
        layout.text = text[:at] + "\0" + text[at + 1 :]
        yield _removed(layout, start, stop).replace("\0", "")
        return
    elif not parent.flow and not layout.starts_line(start):
        stop = parent.children[index + 1].head  # it follows a dash, which the next entry takes over
    yield _removed(layout, start, stop)


def alias_in_the_way(text: str, keys: Keys) -> tuple[Keys, Keys] | None:
    """An alias that would change along with the value at `keys`, and where its anchor is."""
    anchors: dict[str, Keys] = {}
    for node in Layout(text, is_json=False).root.walk():
        if not isinstance(node.event, AliasEvent):
            anchors[node.event.anchor] = node.keys
            continue
        anchor = anchors[node.event.anchor]
        shared = anchor[: len(keys)] == keys[: len(anchor)] and node.keys[: len(keys)] != keys
        if shared or node.keys == keys[:-1][: len(node.keys)]:
            return node.keys, anchor
    return None


def _is_item(keys: Keys) -> bool:
    return isinstance(keys[-1], int)


def _inline(value: Any, quote: str | None = None) -> str:
    if isinstance(value, str) and quote in ("'", '"') and re.fullmatch(r"[^'\"\\\n]*", value):
        return f"{quote}{value}{quote}"
    return yaml_fragment({"k": value}, flow=True).strip()[len("{k: ") : -1]


def _spliced(layout: Layout, start: int, stop: int, new: str) -> str:
    """Comments in the span move to lines of their own, just above."""
    text, end, top = layout.text, line_end(layout.text), layout.line_start(start)
    inner = (text[a:b] for a, b in layout.comments if start <= a < stop)
    above = "".join(layout.margin(start) + comment + end for comment in inner)
    return text[:top] + above + text[top:start] + new.replace("\n", end) + text[stop:]


def _replaced(layout: Layout, node: Node, new: str) -> str:
    if node.start == node.stop:
        return _spliced(layout, node.lead, node.stop, f": {new}")
    return _spliced(layout, node.start, node.stop, new)


def _appended(layout: Layout, parent: Node, entry: str) -> str:
    """To a flow collection: on a line of its own if the last entry has one."""
    if not parent.children:
        at = parent.event.end_mark.index
        return _spliced(layout, at, at, entry)
    last = parent.children[-1]
    stop = layout.line_stop(last.stop)
    rest = layout.bare[last.stop : stop].strip()
    margin = f"\n{layout.margin(last.head)}"
    if not layout.starts_line(last.head) or rest not in ("", ","):
        return _spliced(layout, last.stop, last.stop, ", " + entry.replace("\n", margin))
    new = _spliced(layout, stop, stop, f"\n{entry}{rest}".replace("\n", margin))
    return new[: last.stop] + "," * (not rest) + new[last.stop :]


def _removed(layout: Layout, start: int, stop: int) -> str:
    text, rest = layout.text, layout.text[stop : layout.line_stop(stop)]
    gap = len(rest) - len(rest.lstrip(" \t"))
    if not layout.starts_line(start) and rest.strip()[:1] in "]}#":  # nothing takes its place
        return _spliced(layout, len(text[:start].rstrip(" \t")), stop, "")
    if rest.strip():
        return _spliced(layout, start, stop + gap, "")
    after = text[stop + gap :]
    head = _spliced(layout, start, stop, "")[: -len(text[stop:]) or None].rstrip(" \t")
    return head + after.partition("\n")[2] if after else head.removesuffix("\n").removesuffix("\r")
