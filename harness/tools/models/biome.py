"""Biome. A rule is `group/name` or a name alone, and is answered when the config sets it."""

import re
from functools import cache, cached_property

from harness.formats.documents import as_dict, as_strings, read_json
from harness.repo.scans import has_text
from harness.repo.tree import Tree, join
from harness.tools.base import (
    FAILS,
    Answer,
    Reaction,
    cached_method,
    first,
    rewrites,
    rule_off,
    unknown,
)
from harness.tools.comments import Comment, find_comment
from harness.tools.models.node import covers
from harness.tools.paths import find_up, folder_of, relative
from harness.tools.settings import Section, Setting, section_of
from harness.tools.spec_check import SpecCheck

_WRITE = ("--write", "--fix", "--apply", "--apply-unsafe")


class Biome(SpecCheck):
    @cached_property
    def _root(self) -> str | None:
        given = self.path_option("--config-path")
        if given in self.tree:
            return given
        return find_up(self.tree, self.call.cwd if given is None else given, self.config_names)

    @cached_method
    def _config_in(self, folder: str) -> Section:
        """Biome 2 reads a nested config when it says that it is not a root."""
        nested = self.nearest_config(folder)
        if nested.data.get("root") is False or nested.data.get("extends") == "//":
            return nested
        return section_of(read_json(self.tree, self._root or ""))

    def outcome(self) -> Answer:
        if (flag := self.flag(*_WRITE)) and self.subcommand != ["lint"]:
            why = "With --write, Biome repairs what it can, and then exits 0."
            return rewrites(why, flag.removal(say="Run `biome ci` in CI."))
        return FAILS

    def miss(self, path: str) -> Answer | None:
        if miss := super().miss(path):
            return miss
        parts = {"lint": ["linter"], "format": ["formatter"]}.get(self.subcommand[0])
        if reason := self._left_out(path, "files"):
            return reason
        own, *others = parts or ["formatter", "linter"]
        reason = self._left_out(path, own)
        return reason if reason and all(self._left_out(path, p) for p in others) else None

    def _left_out(self, path: str, part: str) -> Answer | None:
        folder = folder_of(path)
        for override in self._disabling(folder, part):
            if not _exclusion(override, path):
                switch = override.at(part, "enabled")
                return switch.answer(Reaction.SKIPS, f"An override disables Biome's {part}.")
        section = self._part(folder, part)
        if section.data.get("enabled") is False:
            return section.at("enabled").answer(Reaction.SKIPS, f"Biome's {part} is disabled.")
        return _exclusion(section, path)

    @cached_method
    def _disabling(self, folder: str, part: str) -> list[Section]:
        overrides = self._config_in(folder).each("overrides")
        return [one for one in overrides if one.at(part, "enabled").raw is False]

    @cached_method
    def _part(self, folder: str, part: str) -> Section:
        """The config's own table, or else that of a config which it extends."""
        config = self._config_in(folder)
        names = [name for name in as_strings(config.data.get("extends")) if name.startswith(".")]
        bases = [section_of(read_json(self.tree, join(config.folder, n) or "")) for n in names]
        holder = first(one for one in [config, *bases[::-1]] if one.data.get(part))
        return holder.sub(part)._replace(folder=config.folder) if holder else Section()

    def judge(self, path: str, rule: str | None) -> Answer:
        if rule is not None:
            return self._rule_off(path, rule) or FAILS
        # A call that does both is there for its lint rules.
        lints = self._runs_linter and not self._left_out(path, "linter")
        category, part = ("lint", "the linter") if lints else ("format", "the formatter")
        comment = _ignoring(self.tree, path, category)
        return comment.turns_off(part) if comment else self.overall()

    @cached_property
    def _runs_linter(self) -> bool:
        return self.subcommand != ["format"] and self.args.value("--linter-enabled") != "false"

    def _rule_off(self, path: str, rule: str) -> Answer | None:
        if not self._runs_linter:
            return rule_off("This call does not run Biome's linter.", "Run `biome ci`.")
        if reason := self._left_out(path, "linter"):
            return reason
        config = self._config_in(folder_of(path))
        name = rule.rpartition("/")[2]
        group, setting = _deciding(config, path, name)
        category = rf"lint(?:/{re.escape(group)}|/\w+/{re.escape(name)})?"
        if comment := _ignoring(self.tree, path, category):
            return comment.turns_off(rule)
        usual = config.at("linter", "rules", "recommended")
        if not setting and usual.raw is False and not self._has_groups(config):
            return usual.turns_off(rule)
        if not setting or self.args.has("--only", "--skip"):
            return self.cannot_tell(rule)
        level = setting.raw.get("level") if isinstance(setting.raw, dict) else setting.raw
        if level == "off":
            return setting.not_error(Reaction.RULE_OFF, f"`{name}` is turned off.")
        if level == "error" or (level == "warn" and self.args.has("--error-on-warnings")):
            doubt = unknown(f"--write may repair `{name}` and exit 0.", "Run `biome ci` in CI.")
            return doubt if self.args.has(*_WRITE) else None
        if level in ("warn", "info"):
            why = f"`{name}` is set to {level}, which does not fail."
            return setting.not_error(Reaction.PRINTS, why)
        return self.cannot_tell(rule)

    @staticmethod
    def _has_groups(config: Section) -> bool:
        """Whether anything but a rule's own name may turn it on."""
        groups = config.sub("linter", "rules").data.values()
        whole = any(isinstance(g, str) or {"recommended", "all"} & {*as_dict(g)} for g in groups)
        return whole or bool(config.data.get("extends") or config.at("linter", "domains").raw)


def _exclusion(section: Section, path: str) -> Answer | None:
    """Why the section's patterns leave the file out. Version 1 matches them at any depth."""
    seen = relative(path, section.folder) or path
    if includes := section.get("includes"):
        fitting = [p for p in as_strings(includes.raw) if covers(p.lstrip("!"), seen)]
        if not fitting:
            return includes.omits()
        return includes.excludes(fitting[-1]) if fitting[-1].startswith("!") else None

    def listed(key: str) -> str | None:
        patterns = as_strings(section.data.get(key))
        return first(p for p in patterns if covers(_at_any_depth(p), seen))

    if section.data.get("ignore") and (pattern := listed("ignore")):
        return section.at("ignore").excludes(pattern)
    if section.data.get("include") and not listed("include"):
        return section.at("include").omits()
    return None


@cache
def _at_any_depth(pattern: str) -> str:
    return f"**/{join('', pattern)}"


def _ignoring(tree: Tree, path: str, category: str) -> Comment | None:
    """The comment may list several categories: the formatter, all rules, a group, or one rule."""
    if not has_text(tree, path, "biome-ignore-all"):
        return None
    pattern = rf"(?m)(?:^[ \t]*// *)?biome-ignore-all\s+(?:[\w/]+ +)*{category}(?: +[\w/]+)*\s*:"
    return find_comment(tree, path, pattern)


def _deciding(config: Section, path: str, name: str) -> tuple[str, Setting | None]:
    """The rule's group and its setting. A later override may set one level for the group."""
    overrides = [one for one in config.each("overrides") if not _exclusion(one, path)]
    tables = [section.sub("linter", "rules") for section in (*overrides[::-1], config)]
    for index, table in enumerate(tables):
        for group, rules in table.data.items():
            if name in as_dict(rules):
                levels = (later.at(group) for later in tables[:index])
                whole = first(level for level in levels if isinstance(level.raw, str))
                return group, whole or table.at(group, name)
    return "", None
