"""The functions, constants and subcommands of a Rust crate."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ast_grep_py import SgNode

from harness.formats.syntax import parse
from harness.repo.tree import Tree, per_tree


class Item(NamedTuple):
    path: str
    node: SgNode


def child(node: SgNode, field: str) -> SgNode:
    """The node itself where broken code lacks the field."""
    return node.field(field) or node


def text(node: SgNode, field: str) -> str:
    found = node.field(field)
    return found.text() if found else ""


def parts(node: SgNode) -> list[SgNode]:
    return [each for each in node.children() if each.is_named() and "comment" not in each.kind()]


def last_name(path: str) -> str:
    """`Format` in `crate::commands::Format`."""
    return path.rpartition("::")[2]


def dashed(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", "-", name).lower()


class Crate:
    def __init__(self, tree: Tree, folder: str) -> None:
        paths = [path for path in tree.under(folder) if path.endswith(".rs")]
        self.source = "\n".join(map(tree.text, paths))
        self._roots = {path: parse(tree.text(path), "rust") for path in paths}
        self.functions: dict[tuple[str, str], list[Item]] = {}  # by type and name
        for item in self.items("function_item"):
            owner = next((a for a in item.node.ancestors() if a.kind() == "impl_item"), None)
            key = (last_name(text(owner, "type")) if owner else "", text(item.node, "name"))
            self.functions.setdefault(key, []).append(item)
        self.constants = {text(item.node, "name"): item for item in self.items("const_item")}
        self.variants = {text(item.node, "name"): item.node for item in self.items("enum_variant")}
        self.structs = {text(item.node, "name"): item.node for item in self.items("struct_item")}

    def items(self, kind: str) -> Iterator[Item]:
        for path, root in self._roots.items():
            yield from (Item(path, node) for node in root.find_all(kind=kind))

    def arms(self, command: str) -> list[Item]:
        """The arms of a `match` whose pattern is this subcommand, as text or as a variant."""
        found = []
        for item in self.items("match_arm"):
            pattern = text(item.node, "pattern")
            variants = re.findall(
                r"(?:Commands?|Cmd|Task|Subcommand|Action|Cli|Self)::(\w+)", pattern
            )
            if f'"{command}"' in pattern or command in map(dashed, variants):
                found.append(item)
        return found


read_crate = per_tree(Crate)
