"""The text of a constraint's file: a new one, or an edited one with its comments kept."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

import yaml

from harness.formats.fields import fold
from harness.records.constraint_files import FOLDER
from harness.records.constraints import Constraint
from harness.repo.write import line_end


def constraint_path(name: str) -> str:
    return f"{FOLDER}/{name}.yaml"


def constraint_data(constraint: Constraint) -> dict[str, Any]:
    """What a file must say to declare it. Defaults are left out, and so is an id that its file's
    name gives.
    """
    scope = list(constraint.scope)
    examples = {"bad": list(constraint.bad), "good": list(constraint.good)}
    folder, name = posixpath.split(constraint.place.file)
    named_apart = folder == FOLDER and name.rpartition(".")[0] != constraint.id
    data = {
        "id": constraint.id if named_apart else "",
        "rule": constraint.rule,
        "why": constraint.why,
        "enforcement": constraint.enforcement,
        "scope": "" if scope == ["pr"] else scope[0] if len(scope) == 1 else scope,
        "paths": list(constraint.paths),
        "tool": constraint.tool,
        "rules": list(constraint.rules),
        "check": dict(constraint.check),
        "prompt": constraint.prompt,
        "examples": {key: value for key, value in examples.items() if value},
    }
    return {key: value for key, value in data.items() if value}


def render_constraint(constraint: Constraint) -> str:
    return render_yaml(constraint_data(constraint))


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text_node(dumper: _Dumper, text: str) -> yaml.Node:
    style = None
    if re.search("[\x85\u2028\u2029]|\n\n\\Z|\\A\\s*\n", text):
        style = '"'
    elif "\n" in text:
        style = "|"
    elif re.fullmatch(r"[-+]?[\d.]+", text) or "\\" in text:
        style = "'"
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list_node(dumper: _Dumper, items: Any) -> yaml.Node:
    short = len(str(items)) < 70 and all(type(item) is str and "\n" not in item for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=short)


_Dumper.add_representer(str, _text_node)
_Dumper.add_representer(list, _list_node)
_Dumper.add_representer(tuple, _list_node)


def render_yaml(data: Mapping[str, Any]) -> str:
    return yaml.dump(dict(data), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1 << 30)


def edit_constraint(text: str, old: Constraint, new: Constraint) -> str:
    """`text`, which declares `old`, made to declare `new`. Only keys that differ are rewritten."""
    before, after = constraint_data(old), constraint_data(new)
    changed = [key for key in before | after if before.get(key) != after.get(key)]
    if not changed:
        return text
    end, text = line_end(text), text.replace("\r\n", "\n")
    if _root(text).flow_style or any(
        isinstance(t, yaml.AliasToken) for t in yaml.scan(text, yaml.BaseLoader)
    ):
        # Such a file has no line for each key, or values that depend on one another.
        text = "".join(f"{c}\n" for c in _comments(text, 0, len(text))) + render_yaml(after)
    else:
        for key in changed:
            text = _set_key(text, key, render_yaml({key: after[key]}) if key in after else "")
    return text.replace("\n", end)


def _root(text: str) -> Any:
    return yaml.compose(text, yaml.BaseLoader)


def _set_key(text: str, key: str, written: str) -> str:
    """Replace one key's lines. A comment among them moves to just above."""
    pairs = _root(text).value
    margin = " " * pairs[0][0].start_mark.column
    pair = next((pair for pair in pairs if fold(pair[0].value) == key), None)
    last = _end_of(text, (pair or pairs[-1])[1])
    stop = text.find("\n", last) + 1 or len(text)
    if pair is None:
        start, lines = stop, written.split("\n")[:-1]
    else:
        start = text.rfind("\n", 0, pair[0].start_mark.index) + 1
        inner, lines = list(_comments(text, start, stop)), written.split("\n")[:-1]
        if len(lines) == 1 and inner and text[last:stop].strip() == inner[-1]:
            lines[0] += text[last:stop].rstrip()
            inner.pop()
        lines = inner + lines
    head = text[:start] + "\n" * (text[start - 1 : start] not in ("", "\n"))
    return head + "".join(f"{margin if line else ''}{line}\n" for line in lines) + text[stop:]


def _end_of(text: str, node: Any) -> int:
    """A block collection's own end lies after the comments that follow it."""
    while not isinstance(node, yaml.ScalarNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return len(text[: node.end_mark.index].rstrip())


def _comments(text: str, start: int, stop: int) -> Iterator[str]:
    for token, following in pairwise(yaml.scan(text, yaml.BaseLoader)):
        first, last = token.end_mark.index, following.start_mark.index
        if getattr(token, "style", None) in ("|", ">") and start <= token.start_mark.index < stop:
            yield from re.findall("#.*", text[token.start_mark.index :].partition("\n")[0])
        yield from (
            c.rstrip() for c in re.findall("#.*", text[max(first, start) : min(last, stop)])
        )
