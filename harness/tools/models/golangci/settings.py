"""golangci-lint's settings, in the layouts of versions 1 and 2, merged with its flags."""

import re
from functools import cache, cached_property
from typing import Any

from harness.errors import Place, Unreadable
from harness.formats.documents import Document, Key, as_dict, as_list, as_strings
from harness.formats.remedy import AddFlag, RemoveFlag
from harness.repo.tree import join
from harness.tools.arguments import Arguments
from harness.tools.base import (
    FAILS,
    Answer,
    Reaction,
    cached_method,
    first,
    rule_off,
    skips,
    unknown,
)
from harness.tools.paths import folder_of
from harness.tools.settings import Setting, computed, section_of

FORMATTERS = ("gci", "gofmt", "gofumpt", "goimports", "golines", "swaggo")
_STANDARD = ("errcheck", "govet", "ineffassign", "staticcheck", "unused")
_ALIASES = {"vet": "govet", "vetshadow": "govet", "gas": "gosec", "goerr113": "err113"}
_ALIASES |= {"gomnd": "mnd"}
_V1_FOLDERS = r"(^|/)(vendor|third_party|testdata|examples|Godeps|builtin)($|/)"
_LINTER_FLAGS = ("-E", "--enable", "-D", "--disable", "--enable-only", "--default")
# The key under which a linter lists the checks that are off, and how such an item starts.
_CHECK_LISTS = (
    ("errcheck", "exclude-functions", ""),
    ("gocritic", "disabled-checks", ""),
    ("gosec", "excludes", ""),
    ("govet", "disable", ""),
    ("staticcheck", "checks", "-"),
)


def canonical(name: str) -> str:
    return _ALIASES.get(name.lower(), name.lower())


class Settings:
    def __init__(self, document: Document | None, args: Arguments, version: str, lints: bool):
        """Without `lints`, the call is `fmt`, which reads only the formatters' settings."""
        self._lints = lints
        self.at = section_of(document).at
        self.get = cache((document or Document("", "", {})).get)
        self._args = args
        old_flags = args.has("--disable-all", "--enable-all", "--out-format", "--skip-dirs")
        self.v1 = (
            str(self.get("version")) != "2" if document else version.startswith("1.") or old_flags
        )

    def place(self, *keys: Key) -> Place | None:
        return self.at(*keys).place()

    def _listed(self, name: str, *keys: Key) -> str | None:
        """The linter's name as the list spells it."""
        return first(item for item in as_strings(self.get(*keys)) if canonical(item) == name)

    def _flagged(self, name: str, *flags: str) -> bool:
        return name in map(canonical, self._args.listed(*flags))

    @cached_method
    def enabled(self, name: str) -> Answer:
        """FAILS when the linter or formatter runs."""
        section = "formatters" if name in FORMATTERS and not self.v1 else "linters"
        fix = self.at(section, "enable").addition(name, f"Add {name} to `{section}.enable`.")
        off = rule_off(f"`{name}` is not enabled.", fix, self.place(section))
        if section == "formatters" and not self._args.has("--enable-only"):
            return FAILS if self._listed(name, section, "enable") else off
        if doubt := computed(self._args, *_LINTER_FLAGS):
            return doubt
        if self._args.has("--enable-only"):
            off = rule_off(f"--enable-only leaves out `{name}`.", AddFlag("--enable-only", name))
            return FAILS if self._flagged(name, "--enable-only") else off
        if self._flagged(name, "-D", "--disable"):
            flag = "-D" if self._flagged(name, "-D") else "--disable"
            return rule_off(f"The call disables `{name}`.", RemoveFlag(flag, name))
        if item := self._listed(name, "linters", "disable"):
            why = f"`{name}` is disabled."
            return self.at("linters", "disable").answer(Reaction.RULE_OFF, why, item=item)
        named = self._flagged(name, "-E", "--enable") or self._listed(name, "linters", "enable")
        base = self._base()
        fast = self._args.has("--fast", "--fast-only") or self.get("linters", "fast")
        if self._args.has("--fast-only") or (not named and (fast or base in ("fast", "presets"))):
            why = f"A group of linters is chosen, and the audit cannot tell if `{name}` is in it."
            return unknown(why, fix, self.place("linters"))
        standard = name in _STANDARD or (self.v1 and name == "gosimple")
        return FAILS if named or base == "all" or (base == "standard" and standard) else off

    def names(self) -> list[str]:
        """The linters that are named or usual. `*` stands for the rest, which `all` turns on."""
        keys = (("linters", "enable"), ("linters", "disable"), ("formatters", "enable"))
        listed = [name for each in keys for name in as_strings(self.get(*each))]
        listed += self._args.listed("-E", "--enable", "-D", "--disable", "--enable-only")
        return list(dict.fromkeys([*_STANDARD, *map(canonical, listed), "*"]))

    def _base(self) -> str:
        if not self.v1:
            chosen = self._args.value("--default") or self.get("linters", "default")
            return str(chosen or "standard")
        for name, base in (("enable-all", "all"), ("presets", "presets"), ("disable-all", "none")):
            if self._args.has(f"--{name}") or self.get("linters", name):
                return base
        return "presets" if self._args.has("-p", "--preset") else "standard"

    def linter_settings(self, name: str) -> tuple[Key, ...]:
        return ("linters-settings", name) if self.v1 else ("linters", "settings", name)

    def checks_off(self) -> dict[str, Answer]:
        """The single checks that a linter's settings turn off, each as `linter:check`."""
        found = {}
        for linter, key, sign in _CHECK_LISTS:
            setting = self.at(*self.linter_settings(linter), key)
            for item in as_strings(setting.raw):
                if item.startswith(sign):
                    check = item.removeprefix(sign)
                    found[f"{linter}:{check}"] = setting.turns_off(check, item)
        return found

    def _search(self, pattern: Any, path: str, *keys: Key) -> bool:
        try:
            return re.search(str(pattern), path) is not None
        except re.error:
            place = self.place(*keys) or Place("")
            raise Unreadable(place, f"the audit cannot read the pattern `{pattern}`") from None

    def excluded_path(self, path: str, name: str | None) -> Answer | None:
        """`path` is relative to where the patterns start."""
        if self.v1:
            return self._excluded_in_v1(path)
        keys = ("linters", "exclusions", "paths-except")
        kept = as_strings(self.get(*keys)) if self._lints else []
        if kept and not any(self._search(pattern, path, *keys) for pattern in kept):
            return skips("`paths-except` leaves the file out.", "Widen it.", self.place(*keys))
        sections = ["formatters" if name in FORMATTERS else "linters"] + ["linters"] * self._lints
        return first(self._excluded(path, section, "exclusions", "paths") for section in sections)

    def _excluded_in_v1(self, path: str) -> Answer | None:
        folder = folder_of(path)
        # Version 1 never leaves out a folder that the call names.
        if folder in self._named_folders:
            folder = "."
        for flag, pattern in self._flagged_paths:
            if self._search(pattern, folder if "dirs" in flag else path):
                return Setting(flag, pattern).excludes(pattern)
        return (
            self._excluded_by_default(folder)
            or self._excluded(path, "issues", "exclude-files")
            or self._excluded(path, "run", "skip-files")
            or self._excluded(folder, "issues", "exclude-dirs")
            or self._excluded(folder, "run", "skip-dirs")
        )

    @cached_property
    def _named_folders(self) -> set[str | None]:
        return {join("", word.removesuffix("...")) for word in self._args.operands}

    @cached_property
    def _flagged_paths(self) -> list[tuple[str, str]]:
        flags = ("--exclude-files", "--skip-files", "--exclude-dirs", "--skip-dirs")
        return [(flag, pattern) for flag in flags for pattern in self._args.listed(flag)]

    @cached_method
    def _excluded_by_default(self, folder: str) -> Answer | None:
        defaults = self.at("issues", "exclude-dirs-use-default")
        uses_defaults = False not in (defaults.raw, self.get("run", "skip-dirs-use-default"))
        if uses_defaults and (match := re.search(_V1_FOLDERS, folder)):
            fix = defaults.change(False, "Set `issues.exclude-dirs-use-default: false`.")
            return skips(f"golangci-lint 1 leaves out {match[2]} folders.", fix)
        return None

    def _excluded(self, path: str, *keys: Key) -> Answer | None:
        for index, pattern in enumerate(as_list(self.get(*keys))):
            if self._search(pattern, path, *keys, index):
                fix = self.at(*keys).removal(str(pattern))
                return skips(f"`{pattern}` is excluded.", fix, self.place(*keys, index))
        return None

    @property
    def _exclusions(self) -> tuple[Key, ...]:
        return ("issues", "exclude-rules") if self.v1 else ("linters", "exclusions", "rules")

    def excluded_texts(self) -> list[str]:
        """The findings that exclusions drop by their text, each as `linter:text`."""
        entries = (as_dict(entry) for entry in as_list(self.get(*self._exclusions)))
        texts = ((as_strings(each.get("linters")), each.get("text")) for each in entries)
        return [f"{canonical(name)}:{text}" for names, text in texts if text for name in names]

    def excluded_linter(self, path: str, name: str | None, code: str = "") -> Answer | None:
        """An exclusion by text or source drops only some findings, unless it names `code`."""
        keys, found = self._exclusions, f"{code}: " if code else "\0"
        for index, entry in enumerate(map(as_dict, as_list(self.get(*keys)))):
            linters = [canonical(linter) for linter in as_strings(entry.get("linters"))]
            text = entry.get("text")
            if (
                entry.get("source")
                or (linters and name not in linters)
                or (text not in (None, "", code) and not self._search(text, found, *keys, index))
                or ("path" in entry and not self._search(entry["path"], path, *keys, index))
                or ("path-except" in entry and self._search(entry["path-except"], path, *keys))
            ):
                continue
            place = self.place(*keys, index)
            why = f"An exclusion rule drops the findings of {name or 'every linter'}."
            say = f"Remove or narrow the rule at {place}."
            listed = self._listed(name or "", *keys, index, "linters")
            # With no linter left in its list, the rule would hold for all of them.
            if listed and len(linters) > 1:
                return rule_off(why, self.at(*keys, index, "linters").removal(listed, say), place)
            return rule_off(why, self.at(*keys, index).removal(say=say), place)
        return None

    @cached_property
    def generated_mode(self) -> str:
        if self.v1:
            return str(self.get("issues", "exclude-generated") or "lax")
        return str(self.get("linters", "exclusions", "generated") or "strict")
