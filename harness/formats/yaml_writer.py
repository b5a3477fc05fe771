"""New YAML text, as a person would write it, and as Prettier and yamllint want it."""

import io
import re
import textwrap
from collections.abc import Iterator
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

MAX_FLOW_CHARS = 70  # a longer list gets a line for each item
WIDTH = 80

_LONG_LINES = "# yamllint disable rule:line-length\n"
_Splice = tuple[int, int, str]


class _Representer(SafeRepresenter):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def text(self, text: str) -> Any:
        style = None
        if "\n" in text:
            # A block shows neither spaces at a line's end nor what is unprintable.
            shown = text.replace("\n", "").isprintable()
            style = "|" if shown and not re.search(r"\A\s| \n|\n{4}|(?:\n\n| )\Z", text) else '"'
        elif not text.isprintable():
            style = '"'
        elif re.fullmatch(r"[-+]?[\d.]+", text) or "\\" in text:
            style = "'"
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def items(self, items: Any) -> Any:
        plain = all(type(item) is str and "\n" not in item for item in items)
        flow = plain and len(str(items)) < MAX_FLOW_CHARS
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow or None)


_Representer.add_representer(str, _Representer.text)
_Representer.add_representer(list, _Representer.items)
_Representer.add_representer(tuple, _Representer.items)


def render_yaml(data: Any) -> str:
    """A whole file."""
    return within_width(requoted(yaml_fragment(data), '"'))


def yaml_fragment(data: Any, *, flow: bool = False) -> str:
    """For a splice into another file. No value is wrapped."""
    writer = YAML(typ="safe", pure=True)
    writer.version = (1, 1)  # so that `off` is quoted, for the tools that would read it as false
    writer.Representer = _Representer
    writer.default_flow_style, writer.width = flow, 1 << 30
    writer.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    writer.indent(mapping=2, sequence=4, offset=2)
    writer.dump(data, text := io.StringIO())
    return text.getvalue().removeprefix("%YAML 1.1\n---").lstrip()


def requoted(text: str, quote: str) -> str:
    """Quoted as by Prettier, which takes `quote` unless the text itself has one."""
    splices = []
    for token in yaml.scan(text, yaml.SafeLoader):
        if isinstance(token, yaml.ScalarToken) and token.style in ("'", '"'):
            start, end = token.start_mark.index, token.end_mark.index
            if "\\" not in token.value and not re.search(r'\\[^"]|\n', text[start:end]):
                mark = "'" if '"' in token.value else '"' if "'" in token.value else quote
                splices.append((start, end, mark + token.value.replace(mark, mark * 2) + mark))
    return _spliced(text, splices)


def within_width(text: str) -> str:
    """The same data, with long lists and sentences on several lines."""
    for _ in ("lists", "their items"):
        text = _spliced(text, list(_shorter(text, yaml.compose(text, yaml.SafeLoader))))
    # A line of code, or a pattern, may have no place to break.
    long = (line for line in text.split("\n") if len(line) > WIDTH)
    stays = any(not re.fullmatch(r" *(?:- |#+ )?[^ ]+", line) for line in long)
    return _LONG_LINES * (stays and _LONG_LINES not in text) + text


def _shorter(text: str, parent: Any) -> Iterator[_Splice]:
    if not isinstance(parent, yaml.CollectionNode) or parent.flow_style:
        return
    is_mapping = isinstance(parent, yaml.MappingNode)
    for entry in parent.value:
        key, node = entry if is_mapping else (None, entry)
        yield from _shorter(text, node)
        start, end = node.start_mark.index, node.end_mark.index
        line = text[start - node.start_mark.column : end]
        # Prettier counts a wide character twice. A comment beside a value stays beside it.
        fits = len(line) + sum(char > "\u10ff" for char in line) <= WIDTH
        if fits or "\n" in line or text[end : end + 1] != "\n" or line[-1:] == " ":
            continue
        if text[start] in "&!" or start < (key or parent).start_mark.index:
            continue  # an anchor, a tag or an alias
        margin = " " * (key.start_mark.column + 2 if key else node.start_mark.column)
        if (
            isinstance(node, yaml.SequenceNode)
            and key
            and key.start_mark.line == node.end_mark.line
        ):
            items = (text[each.start_mark.index : each.end_mark.index] for each in node.value)
            yield key.end_mark.index, end, ":" + "".join(f"\n{margin}- {item}" for item in items)
        elif node.tag.endswith(":str") and _can_fold(node.value) and (key or " " in node.value):
            room = max(WIDTH - len(margin), 1)
            lines = textwrap.wrap(node.value, room, break_long_words=False, break_on_hyphens=False)
            yield start, end, ">-" + "".join(f"\n{margin}{each}" for each in lines)


def _can_fold(value: str) -> bool:
    return value.isprintable() and all(value.split(" "))


def _spliced(text: str, splices: list[_Splice]) -> str:
    for start, end, new in sorted(splices, reverse=True):
        text = text[:start] + new + text[end:]
    return text
