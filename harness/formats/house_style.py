"""Follow the formatter settings that no text can satisfy both ways, such as quotes and tabs."""

import contextlib
import json
import re
from functools import cache
from typing import Any

import yaml

from harness.errors import Unreadable
from harness.formats.documents import as_dict, as_list, as_strings, read_json, read_toml, read_yaml
from harness.formats.globs import IgnoreRules, expand_braces, path_selector
from harness.formats.json_writer import render_json
from harness.repo.tree import Tree, per_tree

_PRETTIER = re.compile(r"\.oxfmtrc\.jsonc?|\.prettierrc(?:\.\w+)?|(?:prettier|oxfmt)\.config\.\w+")


def restyled(tree: Tree, path: str, text: str) -> str:
    """New YAML, JSON or front matter, as this repository's Prettier, oxfmt or Biome would leave it.

    Where the file exists and is in another style, the text stays as it is.
    """
    old = tree.text(path)
    return text if old and in_style(tree, path, old) != old else in_style(tree, path, text)


def in_style(tree: Tree, path: str, text: str) -> str:
    """Whatever the file holds now."""
    if path.endswith(".json"):
        return _laid_out(text, *_json_layout(tree, path))
    if path.endswith(".md") and (front := re.match(r"---\n.*?\n(?=---\n)", text, re.S)):
        return _requoted(tree, path, front[0]) + text[front.end() :]
    return _requoted(tree, path, text) if path.endswith((".yaml", ".yml")) else text


def _requoted(tree: Tree, path: str, text: str) -> str:
    from harness.formats.yaml_writer import requoted

    try:
        return requoted(text, "'" if _setting(tree, path, "singleQuote") else '"')
    except yaml.YAMLError:
        return text


def _laid_out(text: str, tabs: bool, width: object) -> str:
    with contextlib.suppress(ValueError):
        if type(width) is int and render_json(data := json.loads(text)) == text:
            text = render_json(data, width)
    return re.sub(r"(?m)^(?:  )+", lambda m: "\t" * (len(m[0]) // 2), text) if tabs else text


def _json_layout(tree: Tree, path: str) -> tuple[bool, object]:
    """Whether it is indented with tabs, and the width of a line."""
    biome = next((name for name in ("biome.json", "biome.jsonc") if name in tree), None)
    if not biome or _prettier(tree):
        usual = 100 if any(name.startswith(".oxfmtrc") for name in tree.files) else None
        return bool(_setting(tree, path, "useTabs")), _setting(tree, path, "printWidth") or usual
    config = _data(tree, biome)
    formatter = as_dict(config.get("formatter"))
    formatter = formatter | as_dict(as_dict(config.get("json")).get("formatter"))
    tabs = formatter.get("enabled") is not False and formatter.get("indentStyle") != "space"
    return tabs, formatter.get("lineWidth")


def _setting(tree: Tree, path: str, name: str) -> Any:
    config = _prettier(tree)
    value = config.get(name)
    for override in map(as_dict, as_list(config.get("overrides"))):
        if _selector(*as_strings(override.get("files")))(path):
            value = as_dict(override.get("options")).get(name, value)
    return value


@cache
def _selector(*patterns: str) -> IgnoreRules:
    return path_selector(p for each in patterns for p in expand_braces(each))


@per_tree
def _prettier(tree: Tree) -> dict[str, Any]:
    name = next(filter(_PRETTIER.fullmatch, tree.files), None)
    if not name:
        return as_dict(_data(tree, "package.json").get("prettier"))
    if name.endswith(("js", "ts", "json5")):  # code, of which only a plain setting can be read
        general = tree.text(name).partition("overrides")[0]
        found = re.findall(r"(\w+)[\"']?: *true\b", re.sub(r"//.*", "", general))
        return dict.fromkeys(found, True)
    return _data(tree, name)


def _data(tree: Tree, name: str) -> dict[str, Any]:
    is_json = ".json" in name or tree.text(name).lstrip().startswith("{")
    try:
        reader = read_toml if name.endswith(".toml") else read_json if is_json else read_yaml
        document = reader(tree, name)
    except Unreadable:
        return {}  # the formatter fails on it too
    return as_dict(document.data) if document else {}
