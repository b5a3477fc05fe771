"""markdownlint-cli and markdownlint-cli2. A rule is a code such as MD013, or its alias."""

import re
from functools import cached_property

from harness.formats.remedy import AddFlag, RemoveFlag, RemoveItem, RemoveText, ReplaceText
from harness.repo.scans import text_with
from harness.repo.tree import Tree, ancestors, join, per_tree
from harness.text.regex import lazy
from harness.tools.base import Answer, Call, Check, prints, rule_off, skips, unknown
from harness.tools.models.javascript import read_settings
from harness.tools.models.javascript.values import Object, Value, flatten, member
from harness.tools.models.node import covers
from harness.tools.paths import find_in, folder_of, line_at, relative
from harness.tools.spec_check import SpecCheck
from harness.tools.targets import Targets
from harness.tools.walk import ignored_by

_RULES = tuple(f".markdownlint.{end}" for end in ("jsonc", "json", "yaml", "yml", "cjs", "mjs"))
_OPTIONS = tuple(f".markdownlint-cli2.{end}" for end in ("jsonc", "yaml", "cjs", "mjs"))
_ALIASES = """
    1 heading-increment 3 heading-style 4 ul-style 5 list-indent 7 ul-indent 9 no-trailing-spaces
    10 no-hard-tabs 11 no-reversed-links 12 no-multiple-blanks 13 line-length
    14 commands-show-output 18 no-missing-space-atx 19 no-multiple-space-atx
    22 blanks-around-headings 23 heading-start-left 24 no-duplicate-heading 25 single-title
    25 single-h1 26 no-trailing-punctuation 29 ol-prefix 30 list-marker-space
    31 blanks-around-fences 32 blanks-around-lists 33 no-inline-html 34 no-bare-urls 35 hr-style
    36 no-emphasis-as-heading 37 no-space-in-emphasis 38 no-space-in-code 39 no-space-in-links
    40 fenced-code-language 41 first-line-heading 41 first-line-h1 42 no-empty-links 45 no-alt-text
    46 code-block-style 47 single-trailing-newline 48 code-fence-style 49 emphasis-style
    50 strong-style 51 link-fragments 52 reference-links-images
"""
_CODES = {alias: f"md{code:0>3}" for code, alias in re.findall(r"(\d+) (\S+)", _ALIASES)}
_DISABLE = lazy(r"(?:\A\s*<!--\s*markdownlint-disable|markdownlint-disable-file)(\s.*?)?-->")


def recognise(call: Call, tree: Tree) -> list[Check]:
    words, switched = list(call.args), []
    for flag in ("--disable", "--enable"):
        # Each takes every word up to the next option.
        while flag in words:
            start = words.index(flag)
            end = next((n for n in range(start + 1, len(words)) if words[n][:1] == "-"), len(words))
            switched += [f"{flag}={word}" for word in words[start + 1 : end]]
            del words[start:end]
    return Markdownlint("markdownlint", call._replace(args=(*switched, *words)), tree).made()


def _code(name: str) -> str:
    return _CODES.get(name.lower(), name.lower())


@per_tree
def _settings(tree: Tree, path: str | None) -> Value:
    return read_settings(tree, path) if path else None


class Markdownlint(SpecCheck):
    @cached_property
    def _cli2(self) -> bool:
        return self.call.program.endswith("2")

    def _options(self, folder: str) -> tuple[str | None, Value]:
        """markdownlint-cli2's own settings file in a folder."""
        given = self.path_option("--config") if folder == self.call.cwd else None
        file = find_in(self.tree, folder, _OPTIONS) or (given if "cli2" in (given or "") else None)
        return (file, _settings(self.tree, file)) if self._cli2 else (None, None)

    @cached_property
    def _globs(self) -> list[str]:
        stored = flatten(member(self._options(self.call.cwd)[1], "globs"))
        words = [*self.operands, *(() if self.args.has("--no-globs") else stored)]
        # markdownlint-cli2 reads a lone dot as the files of that folder alone.
        words = ["*.{md,markdown}"] if self._cli2 and words == ["."] else words
        return [re.sub(r"^\*\*\.", "**/*.", str(word)).lstrip(":") for word in words]

    @cached_property
    def targets(self) -> Targets:
        return Targets(self.call, [word for word in self._globs if word[:1] not in "!#"], ())

    def miss(self, path: str) -> Answer | None:
        if miss := self.targets.miss(path):
            return miss
        seen = relative(path, self.call.cwd) or path
        negated = [word[1:] for word in self._globs if word[:1] in "!#"]
        for pattern in negated + self.args.values("-i", "--ignore"):
            if covers(pattern, seen):
                return skips(f"markdownlint is told to leave out `{pattern}`.", "Remove that.")
        for folder in ancestors(folder_of(path)):
            file, options = self._options(folder)
            entry = options.own("ignores") if isinstance(options, Object) else None
            for pattern in flatten(entry.value) if entry else ():
                if entry and covers(str(pattern), relative(path, folder) or ""):
                    fix = RemoveItem(file or "", ("ignores",), str(pattern), "Remove it.")
                    return skips(f"{file} ignores `{pattern}`.", fix, entry.place())
        if self._cli2:
            return None
        hidden = not self.args.has("-d", "--dot") and covers("**/.*", seen)
        dotted = (re.search(r"(^|/)\.\w", word) for word in self._globs)
        if hidden and not self.targets.named(path) and not any(dotted):
            why = "markdownlint leaves out names that start with a dot."
            return skips(why, AddFlag("--dot", say="Pass --dot."))
        file = self.path_option("-p", "--ignore-path") or join(self.call.cwd, ".markdownlintignore")
        return ignored_by(self.tree, file, path, self.call.cwd)

    def _config(self, path: str) -> Value:
        """The rule settings for a file; a list when several would have to be merged."""
        folders = ancestors(folder_of(path)) if self._cli2 else [self.call.cwd]
        names = (*_RULES, ".markdownlintrc")
        found = []
        for folder in folders:
            if file := find_in(self.tree, folder, _RULES if self._cli2 else names):
                found.append(_settings(self.tree, file))
                break
            found += flatten(member(self._options(folder)[1], "config"))
        given = self.path_option("-c", "--config")
        if given and "cli2" not in given:
            found.append(_settings(self.tree, given))
        return found[0] if len(found) == 1 else found or Object([])

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        text = text_with(self.tree, path, "markdownlint-disable")
        for match in _DISABLE.finditer(text) if "markdownlint-enable" not in text else ():
            names = [_code(name) for name in (match[1] or "").split()]
            if not names or _code(rule or "") in names:
                place = line_at(path, text, match.end())
                say, whole = f"Remove it at {place}.", self.tree.line(place).startswith("<!--")
                fix = RemoveText(place, say=say) if whole and len(names) < 2 else say
                return rule_off("A comment disables the rule.", fix, place)
        return self._configured(path, rule) if rule else None

    def _configured(self, path: str, rule: str) -> Answer | None:
        code, config = _code(rule), self._config(path)
        for name in self.args.values("--disable"):
            if _code(name) == code:
                fix = RemoveFlag("--disable", name, "Remove it from --disable.")
                return rule_off(f"The call disables {rule}.", fix)
        if self.args.has("--fix"):
            return unknown(f"--fix may repair {rule} and exit 0.", RemoveFlag("--fix"))
        if not isinstance(config, Object) or code not in _CODES.values():
            return super().rule_off(path, rule)
        entries = [entry for entry in config.entries if entry.key != "$schema"]
        own = [entry for entry in entries if _code(entry.key or "") == code]
        # Any other key may be a tag that holds the rule, or `extends`.
        plain = all(re.fullmatch(r"md\d+|default", _code(entry.key or "")) for entry in entries)
        if (not own and not plain) or self.args.has("--enable") or self.absent("-c", "--config"):
            return super().rule_off(path, rule)
        entry = own[-1] if own else config.own("default")
        if entry is None:
            return None
        place = entry.place()
        if entry.value is False or member(entry.value, "enabled") is False:
            edit = ReplaceText(place, "false", "true", f"Set {rule} to true.")
            return rule_off(f"{rule} is turned off.", edit, place)
        if "warning" in (entry.value, member(entry.value, "severity")):
            edit = ReplaceText(place, "warning", "error", 'Set it to "error".')
            return prints(f"{rule} is only a warning.", edit, place)
        readable = isinstance(entry.value, bool | str | Object)
        return None if readable else super().rule_off(path, rule)
