"""RuboCop. A rule is a cop's full name, and is answered when the settings name it."""

import re
from collections.abc import Sequence

from harness.formats.documents import YamlDocument, as_strings
from harness.formats.remedy import RemoveFlag
from harness.repo.scans import of_file
from harness.repo.tree import Tree, join, per_tree
from harness.text.regex import lazy
from harness.tools.base import FAILS, Answer, Reaction, first, prints, rule_off
from harness.tools.comments import Comment, comment_at
from harness.tools.linter import words
from harness.tools.models.node import covers
from harness.tools.paths import folder_of, relative
from harness.tools.settings import Section, Setting, computed, section_of
from harness.tools.spec_check import SpecCheck

_CORRECT = words("-a -A -x --autocorrect --autocorrect-all --auto-correct --fix-layout")
_DEFAULT_EXCLUDE = ["node_modules/**/*", "tmp/**/*", "vendor/**/*"]
_SEVERITIES = "ircwef"  # info, refactor, convention, warning, error, fatal
_PREAMBLE = lazy(r"(?:[ \t\r]*\n|#.*\n?)*+")
_DISABLE = lazy(r"(?m)^#\s*rubocop\s*:\s*(?:disable|todo) ([\w/, ]+)")
_CODE_AFTER_ENABLE = lazy(r"#\s*rubocop\s*:\s*enable all\b.*(?:\s*#.*)*+\s*\S")


@per_tree
def _configs(tree: Tree, path: str) -> list[Section]:
    """The file and those that it inherits from, strongest first."""
    found: dict[str, Section] = {}
    todo = [path]
    while todo:
        if (name := todo.pop()) in tree and name not in found:
            text = re.sub(r"!ruby/regexp\s+|<%.*?%>", "", tree.read(name) or "")
            found[name] = section_of(YamlDocument(name, text))
            parents = as_strings(found[name].data.get("inherit_from"))
            todo += [join(folder_of(name), parent) or "" for parent in parents]
    return list(found.values())


@of_file
def _disabled(text: str, path: str) -> dict[str, Comment]:
    """By cop or department, the comments ahead of all code. "" stands for a lasting `all`."""
    preamble = _PREAMBLE.match(text)
    found = {
        name: comment_at(path, text, match)
        for match in _DISABLE.finditer(preamble[0] if preamble else "")
        for name in re.findall(r"[\w/]+", match[1])
    }
    if "all" in found and not _CODE_AFTER_ENABLE.search(text):
        found[""] = found["all"]
    return found


class Rubocop(SpecCheck):
    def _setting(self, path: str, *keys: str) -> Setting:
        """The setting that holds for a file. Its value is None while nothing sets it."""
        found = (config.at(*keys) for config in _configs(self.tree, self.config_for(path) or ""))
        unset = Setting(keys[-1], None, self.call.cwd)
        return next((one for one in found if one.raw is not None), unset)

    def outcome(self) -> Answer:
        level = self.args.value("--fail-level") or "r"
        if (flag := self.flag(*_CORRECT)) and level[0] not in "aA":
            return flag.rewrites("RuboCop corrects what it can")
        if level[0].lower() in "ef":
            why = f"--fail-level {level} is above the severity of ordinary offenses."
            return prints(why, RemoveFlag(f"--fail-level {level}"))
        return computed(self.args, "--fail-level") or FAILS

    def _excluded(self, path: str, section: str, default: Sequence[str] = ()) -> Answer | None:
        setting = self._setting(path, section, "Exclude")
        seen = relative(path, setting.folder) or path
        for pattern in default if setting.raw is None else as_strings(setting.raw):
            if covers(pattern, seen):
                why = f"RuboCop's `{section}` excludes `{pattern}`."
                return setting.answer(Reaction.SKIPS, why, item=pattern)
        return None

    def miss(self, path: str) -> Answer | None:
        if self.targets.named(path) and not self.args.has("--force-exclusion"):
            return None
        return super().miss(path) or self._excluded(path, "AllCops", _DEFAULT_EXCLUDE)

    def judge(self, path: str, rule: str | None) -> Answer:
        if rule is not None:
            return self._rule_off(path, rule) or FAILS
        comment = _disabled(self.tree, path).get("")
        return comment.turns_off("every cop") if comment else self.outcome()

    def _rule_off(self, path: str, rule: str) -> Answer | None:
        names = (rule, rule.rpartition("/")[0])
        only = self.args.listed("--only")
        excepted = first(name for name in self.args.listed("--except") if name in names)
        if excepted or (only and not set(names) & set(only)):
            fix = RemoveFlag("--except", excepted) if excepted else RemoveFlag(f"--only {only[0]}")
            return computed(self.args, "--only") or rule_off(f"The call leaves out {rule}.", fix)
        own, department = (self._setting(path, name, "Enabled") for name in names)
        switch = department if own.raw is None and department.raw is False else own
        if switch.raw is False and rule not in only:
            enable = switch.change(True, f"Enable it at {switch.place()}.")
            return switch.answer(Reaction.RULE_OFF, f"{rule} is disabled.", enable)
        if reason := self._excluded(path, rule) or self._disabled_in(path, names):
            return reason
        include = self._setting(path, rule, "Include")
        narrowed = include.raw or self.args.has(*_CORRECT, "-l", "--lint")
        if narrowed or not (switch.raw is True or rule in only):
            return self.cannot_tell(rule)
        setting = self._setting(path, rule, "Severity")
        severity = str(setting.raw or ("warning" if names[1] == "Lint" else "convention"))
        level = (self.args.value("--fail-level") or "r")[0].lower()
        if _SEVERITIES.find(severity[0]) < _SEVERITIES.find(level):
            why = f"{rule} has the severity {severity}, which is below the fail level."
            raised = setting.change("error", "Raise its Severity, or lower --fail-level.")
            return setting.answer(Reaction.PRINTS, why, raised)
        return computed(self.args, "--fail-level", "--except")

    def _disabled_in(self, path: str, names: tuple[str, str]) -> Answer | None:
        comment = first(map(_disabled(self.tree, path).get, ("all", *names)))
        return comment.turns_off(names[0]) if comment else None
