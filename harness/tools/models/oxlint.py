"""oxlint. Its default rules are warnings, so a bare call cannot fail."""

import re
from functools import cached_property

from harness.errors import Place
from harness.formats.documents import as_list, as_strings, read_json
from harness.formats.remedy import AddFlag
from harness.repo.scans import text_with
from harness.repo.tree import join
from harness.text.regex import lazy
from harness.tools.base import COMPUTED, FAILS, Answer, Reaction, prints, unknown
from harness.tools.comments import comment_at
from harness.tools.models.node import ignored_by_flag
from harness.tools.paths import find_in, find_up, folder_of, relative
from harness.tools.settings import Section, Setting, computed, section_of
from harness.tools.spec_check import SpecCheck
from harness.tools.walk import Selector, ignored_by

_NAMES = (".oxlintrc.json", ".oxlintrc.jsonc", "oxlint.config.ts")
_FLAGS = {"-A": "off", "--allow": "off", "-W": "warn", "--warn": "warn"}
_FLAGS |= {"-D": "error", "--deny": "error"}
_DISABLE = lazy(
    r"\s*(/[/*]\s*(?:es|ox)lint-disable(?![\w-])([^*\n]*?)(?:\s--\s[^*\n]*(?:\*/)?|\*/|\n))"
)
_LEVELS = {"allow": "off", "0": "off", "1": "warn", "deny": "error", "2": "error"}


def _level(value: object) -> str:
    text = str(next(iter(as_list(value)), ""))
    return _LEVELS.get(text, text)


class Oxlint(SpecCheck):
    @cached_property
    def _root(self) -> str | None:
        return self.path_option("-c", "--config") or find_in(self.tree, self.call.cwd, _NAMES)

    def _config(self, path: str | None) -> Section:
        nested = path and not self.args.has("-c", "--config", "--disable-nested-config")
        file = find_up(self.tree, folder_of(path or ""), _NAMES) if nested else self._root
        if file and not file.endswith((".json", ".jsonc")):
            return Section({"extends": file})
        return section_of(read_json(self.tree, file or ""))

    def _warning(self, subject: str, place: Place | None) -> Answer:
        options = self._config(None).sub("options").data
        limit = self.args.value("--max-warnings") or str(options.get("maxWarnings"))
        if self.args.has("--deny-warnings") or options.get("denyWarnings") or limit == "0":
            return FAILS
        why = f"{subject} only a warning, and warnings are not denied."
        return computed(self.args, "--max-warnings") or prints(
            why, AddFlag("--deny-warnings"), place
        )

    def outcome(self) -> Answer:
        return self._ordinary(self._config(None))

    def _ordinary(self, config: Section) -> Answer:
        answer = self._warning("Each of oxlint's findings is", None)
        tables = [
            config.sub("categories"),
            *(s.sub("rules") for s in (config, *config.each("overrides"))),
        ]
        levels = [_level(value) for table in tables for value in table.data.values()]
        if answer == FAILS or self.args.has("-D", "--deny") or "error" in levels:
            return FAILS
        if config.data.get("extends") or COMPUTED in self.call.cwd:
            return unknown("oxlint's levels come from a config that is not read.", answer.fix)
        return self.absent("-c", "--config") or answer

    def miss(self, path: str) -> Answer | None:
        if (miss := super().miss(path)) or self.args.has("--no-ignore"):
            return miss
        file = self.path_option("--ignore-path") or join(self.call.cwd, ".eslintignore")
        return (
            ignored_by_flag(self.args, relative(path, self.call.cwd) or "")
            or Selector(self._config(path).get("ignorePatterns")).exclusion(path)
            or ignored_by(self.tree, file, path)
        )

    def judge(self, path: str, rule: str | None) -> Answer:
        text = text_with(self.tree, path, "lint-disable")
        match = _DISABLE.match(text) if "lint-enable" not in text else None
        if match and (not (names := re.findall(r"[\w@/-]+", match[2])) or rule in names):
            return comment_at(path, text, match, 1).turns_off(rule)
        config = self._config(path)
        if rule is None:
            return self._ordinary(config)
        setting = self._setting(config, path, rule)
        level = _level(setting.raw)
        if level == "off":
            return setting.not_error(Reaction.RULE_OFF, f"`{rule}` is turned off.")
        if level not in ("warn", "error") or self.args.has("--fix"):
            return self.cannot_tell(rule) or FAILS
        return FAILS if level == "error" else self._warning(f"`{rule}` is", setting.place())

    def _setting(self, config: Section, path: str, rule: str) -> Setting:
        """The rule's level; its value is None when the audit cannot tell."""
        names = (rule, f"eslint/{rule}", rule.removeprefix("eslint/"))

        def stored(section: Section) -> list[Setting]:
            written = (section.at("categories", rule), *(section.at("rules", n) for n in names))
            return [one for one in written if one.raw is not None]

        # Flags beat the plain rules, and overrides beat the flags.
        found = [Setting(rule, None), *stored(config)]
        for flag, value in self.args.options:
            if flag in _FLAGS and value in (*names, "all"):
                found.append(Setting(rule, None if value == "all" else _FLAGS[flag]))
        for override in config.each("overrides"):
            if Selector(override.get("files")).match(path) is not None:
                found += stored(override)
        # A plugin's rule runs only when the plugin is on.
        plugin = rule.rpartition("/")[0]
        plugins = as_strings(config.data.get("plugins")) or ("typescript", "unicorn", "oxc")
        on = plugin in ("", "eslint", *plugins) or self.args.has(f"--{plugin}-plugin")
        return found[-1] if on else found[0]
