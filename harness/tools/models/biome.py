"""Biome. A rule is `group/name` or a name alone, and is answered when the config sets it."""

import re
from functools import cached_property
from typing import Any

from harness.formats.documents import Document, Key, as_dict, as_list, as_strings, read_json
from harness.repo.tree import Tree, join
from harness.tools.arguments import Arguments
from harness.tools.base import (
    FAILS,
    Answer,
    Call,
    Check,
    prints,
    rewrites,
    rule_off,
    skips,
    unknown,
)
from harness.tools.linter import INFORMATION, Linter
from harness.tools.models.node import covers
from harness.tools.paths import find_up, folder_of, line_at, relative

_NAMES = ("biome.json", "biome.jsonc")
_VALUED = """
    --config-path --reporter --max-diagnostics --diagnostic-level --log-level --log-kind --colors
    --since --only --skip --threads
"""
_WRITE = ("--write", "--fix", "--apply", "--apply-unsafe")


def recognise(call: Call, tree: Tree) -> list[Check]:
    args = Arguments(call.args, _VALUED.split())
    command = args.operands.pop(0) if args.operands else ""
    if command not in ("check", "ci", "lint", "format") or args.has(*INFORMATION):
        return []
    return [Biome(call, tree, args, command)]


class Biome(Linter):
    def __init__(self, call: Call, tree: Tree, args: Arguments, command: str) -> None:
        super().__init__("biome", call, tree, args)
        self._command = command

    @cached_property
    def _root(self) -> str | None:
        given = self.path_option("--config-path")
        if given in self.tree:
            return given
        return find_up(self.tree, self.call.cwd if given is None else given, _NAMES)

    def _config(self, path: str) -> Document | None:
        """Biome 2 reads a nested config when it says that it is not a root."""
        nested = read_json(self.tree, find_up(self.tree, folder_of(path), _NAMES) or "")
        if nested and (nested.get("root") is False or nested.get("extends") == "//"):
            return nested
        return read_json(self.tree, self._root or "")

    def overall(self) -> Answer:
        if self.args.has(*_WRITE) and self._command != "lint":
            why = "With --write, Biome repairs what it can, and then exits 0."
            return rewrites(why, "Run `biome ci` in CI.")
        return FAILS

    def miss(self, path: str) -> Answer | None:
        if miss := super().miss(path):
            return miss
        parts = {"lint": ["linter"], "format": ["formatter"]}.get(self._command)
        reasons = [self._left_out(path, part) for part in parts or ["formatter", "linter"]]
        return self._left_out(path, "files") or (reasons[0] if all(reasons) else None)

    def _left_out(self, path: str, section: str) -> Answer | None:
        if (config := self._config(path)) is None:
            return None
        for index, override in enumerate(as_list(config.get("overrides"))):
            keys = ("overrides", index, section, "enabled")
            if config.get(*keys) is False and not _excluding(
                folder_of(config.path), override, path
            ):
                place = config.place(*keys)
                return skips(f"An override disables Biome's {section}.", "Remove it.", place)
        names = [name for name in as_strings(config.get("extends")) if name.startswith(".")]
        bases = [read_json(self.tree, join(folder_of(config.path), name) or "") for name in names]
        folder = folder_of(config.path)
        config = next((c for c in [config, *bases[::-1]] if c and c.get(section)), config)
        if config.get(section, "enabled") is False:
            place = config.place(section, "enabled")
            return skips(f"Biome's {section} is disabled.", f"Enable it at {place}.", place)
        if key := _excluding(folder, config.get(section), path):
            place = config.place(section, key)
            why = f"`{section}.{key}` in {config.path} leaves the file out."
            return skips(why, f"Change the patterns at {place}.", place)
        return None

    def react(self, path: str, rule: str | None) -> Answer:
        return self.overall() if rule is None else self.rule(path, rule)

    def rule(self, path: str, rule: str) -> Answer:
        if self._command == "format" or self.args.value("--linter-enabled") == "false":
            return rule_off("This call does not run Biome's linter.", "Run `biome ci`.")
        if reason := self._left_out(path, "linter"):
            return reason
        name = rule.rpartition("/")[2]
        text = self.tree.read(path) or ""
        ignore_all = rf"biome-ignore-all\s+lint(/\w+/{re.escape(name)})?\s*:"
        if match := re.search(ignore_all, text):
            line = line_at(path, text, match.start())
            return rule_off("A comment covers the whole file.", f"Remove it at {line}.", line)
        config = self._config(path)
        keys = config and _deciding_keys(config, path, name)
        if not config or not keys or self.args.has("--only", "--skip"):
            return super().rule(path, rule)
        value, place = config.get(*keys), config.place(*keys)
        level, fix = as_dict(value).get("level", value), f'Set {name} to "error" at {place}.'
        if level == "off":
            return rule_off(f"`{name}` is turned off.", fix, place)
        if level == "error" or (level == "warn" and self.args.has("--error-on-warnings")):
            doubt = unknown(f"--write may repair `{name}` and exit 0.", "Run `biome ci` in CI.")
            return doubt if self.args.has(*_WRITE) else FAILS
        if level in ("warn", "info"):
            return prints(f"`{name}` is set to {level}, which does not fail.", fix, place)
        return super().rule(path, rule)


def _excluding(folder: str, section: Any, path: str) -> str | None:
    """The key whose patterns leave the file out. Version 1 matches them at any depth."""
    seen = relative(path, folder) or path
    section = as_dict(section)
    if "includes" in section:
        fitting = [p for p in as_strings(section["includes"]) if covers(p.lstrip("!"), seen)]
        return None if fitting and not fitting[-1].startswith("!") else "includes"

    def listed(key: str) -> bool:
        return any(covers(f"**/{join('', p)}", seen) for p in as_strings(section.get(key)))

    if listed("ignore"):
        return "ignore"
    return "include" if section.get("include") and not listed("include") else None


def _deciding_keys(config: Document, path: str, name: str) -> tuple[Key, ...] | None:
    sections: list[tuple[Key, ...]] = [("linter",)]
    for index, override in enumerate(as_list(config.get("overrides"))):
        if not _excluding(folder_of(config.path), override, path):
            sections.append(("overrides", index, "linter"))
    for keys in reversed(sections):
        for group, rules in as_dict(config.get(*keys, "rules")).items():
            if name in as_dict(rules):
                return (*keys, "rules", group, name)
    return None
