"""oxlint. Its default rules are warnings, so a bare call cannot fail."""

import re
from functools import cached_property

from harness.errors import Place
from harness.formats.documents import Document, Key, as_dict, as_list, as_strings, read_json
from harness.formats.globs import IgnoreRules
from harness.repo.tree import Tree, join
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.base import (
    COMPUTED,
    FAILS,
    Answer,
    Call,
    Check,
    prints,
    rule_off,
    skips,
    unknown,
)
from harness.tools.linter import INFORMATION, Linter
from harness.tools.paths import find_in, find_up, folder_of, line_at, relative
from harness.tools.settings import computed
from harness.tools.walk import ignored_by

_NAMES = (".oxlintrc.json", ".oxlintrc.jsonc", "oxlint.config.ts")
_FLAGS = {"-A": "off", "--allow": "off", "-W": "warn", "--warn": "warn"}
_FLAGS |= {"-D": "error", "--deny": "error"}
_VALUED = (
    "-c --config --tsconfig --ignore-path --ignore-pattern --max-warnings -f --format --threads"
)
_DISABLE = lazy(r"\s*/[/*]\s*(?:es|ox)lint-disable(?![\w-])([^*\n]*?)(?:\s--\s|\*/|\n)")
_LEVELS = {"allow": "off", "0": "off", "1": "warn", "deny": "error", "2": "error"}


def recognise(call: Call, tree: Tree) -> list[Check]:
    args = Arguments(call.args, [*_VALUED.split(), *_FLAGS])
    if args.has(*INFORMATION, "-V", "--rules", "--init", "--print-config"):
        return []
    return [Oxlint("oxlint", call, tree, args)]


def _level(value: object) -> str:
    text = str(next(iter(as_list(value)), ""))
    return _LEVELS.get(text, text)


class Oxlint(Linter):
    @cached_property
    def _root(self) -> str | None:
        return self.path_option("-c", "--config") or find_in(self.tree, self.call.cwd, _NAMES)

    def _config(self, path: str | None) -> Document | None:
        nested = path and not self.args.has("-c", "--config", "--disable-nested-config")
        file = find_up(self.tree, folder_of(path or ""), _NAMES) if nested else self._root
        if file and not file.endswith((".json", ".jsonc")):
            return Document(file, "", {"extends": file})
        return read_json(self.tree, file or "")

    def _warning(self, subject: str, place: Place | None) -> Answer:
        options = as_dict(config.get("options")) if (config := self._config(None)) else {}
        limit = self.args.value("--max-warnings") or str(options.get("maxWarnings"))
        if self.args.has("--deny-warnings") or options.get("denyWarnings") or limit == "0":
            return FAILS
        why = f"{subject} only a warning, and warnings are not denied."
        return computed(self.args, "--max-warnings") or prints(why, "Pass --deny-warnings.", place)

    def overall(self) -> Answer:
        return self._ordinary(self._config(None))

    def _ordinary(self, config: Document | None) -> Answer:
        answer = self._warning("Each of oxlint's findings is", None)
        data = as_dict(config.data) if config else {}
        tables = [data.get("rules"), data.get("categories")]
        tables += [as_dict(override).get("rules") for override in as_list(data.get("overrides"))]
        levels = [_level(value) for table in tables for value in as_dict(table).values()]
        if answer == FAILS or self.args.has("-D", "--deny") or "error" in levels:
            return FAILS
        if data.get("extends") or COMPUTED in self.call.cwd:
            return unknown("oxlint's levels come from a config that is not read.", answer.fix)
        return self.absent("-c", "--config") or answer

    def miss(self, path: str) -> Answer | None:
        if (miss := super().miss(path)) or self.args.has("--no-ignore"):
            return miss
        if IgnoreRules(self.args.values("--ignore-pattern"))(relative(path, self.call.cwd) or ""):
            return skips("--ignore-pattern leaves the file out.", "Remove that option.")
        if config := self._config(path):
            rules = IgnoreRules(as_strings(config.get("ignorePatterns")), braces=True)
            if rules(relative(path, folder_of(config.path)) or ""):
                place = config.place("ignorePatterns")
                return skips("`ignorePatterns` lists the file.", "Remove that pattern.", place)
        file = self.path_option("--ignore-path") or join(self.call.cwd, ".eslintignore")
        return ignored_by(self.tree, file, path)

    def react(self, path: str, rule: str | None) -> Answer:
        text = self.tree.read(path) or ""
        match = _DISABLE.match(text) if "lint-enable" not in text else None
        if match and (not (names := re.findall(r"[\w@/-]+", match[1] or "")) or rule in names):
            line = line_at(path, text, match.end())
            return rule_off("A comment covers the whole file.", f"Remove it at {line}.", line)
        config = self._config(path)
        if rule is None:
            return self._ordinary(config)
        level, place = self._setting(config, path, rule)
        if level == "off":
            return rule_off(f"`{rule}` is turned off.", 'Set it to "error".', place)
        if level not in ("warn", "error") or self.args.has("--fix"):
            return self.rule(path, rule)
        return FAILS if level == "error" else self._warning(f"`{rule}` is", place)

    def _setting(self, config: Document | None, path: str, rule: str) -> tuple[str, Place | None]:
        names = (rule, f"eslint/{rule}", rule.removeprefix("eslint/"))
        found: tuple[str, Place | None] = ("", None)
        tables: list[tuple[Key, ...]] = [("rules",)]
        for index, override in enumerate(as_list(config.get("overrides")) if config else []):
            files = IgnoreRules(as_strings(as_dict(override).get("files")), braces=True)
            if config and files(relative(path, folder_of(config.path)) or ""):
                tables.append(("overrides", index, "rules"))
        for keys in tables:
            for name in names:
                if config and config.get(*keys, name) is not None:
                    found = _level(config.get(*keys, name)), config.place(*keys, name)
            # Flags beat the plain rules, and overrides beat the flags.
            for flag, value in self.args.options if keys == ("rules",) else ():
                if flag in _FLAGS and value in (*names, "all"):
                    found = _FLAGS[flag] if value != "all" else "", None
        # A plugin's rule runs only when the plugin is on.
        plugin = rule.rpartition("/")[0]
        plugins = as_strings(config.get("plugins")) if config else []
        on = plugin in ("", "eslint", *(plugins or ("typescript", "unicorn", "oxc")))
        return found if on or self.args.has(f"--{plugin}-plugin") else ("", None)
