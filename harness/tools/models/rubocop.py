"""RuboCop. A rule is a cop's full name, and is answered when the settings name it."""

import re
from typing import Any

from harness.errors import Place
from harness.formats.documents import Document, YamlDocument, as_strings
from harness.repo.tree import Tree, join, per_tree
from harness.tools.arguments import Arguments
from harness.tools.base import FAILS, Answer, Call, Check, prints, rewrites, rule_off, skips
from harness.tools.linter import INFORMATION, Linter
from harness.tools.models.node import covers
from harness.tools.paths import find_up, folder_of, line_at, relative
from harness.tools.settings import computed

_VALUED = "-c --config -f --format -o --out -r --require --plugin --only --except --fail-level -C"
_NO_CHECK = (*INFORMATION, "-v", "-V", "--auto-gen-config", "--show-cops", "-L", "--init")
_CORRECT = (
    "-a",
    "-A",
    "-x",
    "--autocorrect",
    "--autocorrect-all",
    "--auto-correct",
    "--fix-layout",
)
_DEFAULT_EXCLUDE = ["node_modules/**/*", "tmp/**/*", "vendor/**/*"]
_SEVERITIES = "ircwef"  # info, refactor, convention, warning, error, fatal


def recognise(call: Call, tree: Tree) -> list[Check]:
    args = Arguments(call.args, _VALUED.split())
    return [] if args.has(*_NO_CHECK) else [Rubocop("rubocop", call, tree, args)]


@per_tree
def _configs(tree: Tree, path: str) -> list[Document]:
    """The file and those that it inherits from, strongest first."""
    found: list[Document] = []
    todo = [path]
    while todo:
        name = todo.pop()
        if name in tree and name not in (document.path for document in found):
            text = re.sub(r"!ruby/regexp\s+|<%.*?%>", "", tree.read(name) or "")
            found.append(YamlDocument(name, text))
            parents = as_strings(found[-1].get("inherit_from"))
            todo += [join(folder_of(name), parent) or "" for parent in parents]
    return found


def _setting(configs: list[Document], *keys: str) -> tuple[Any, Place | None]:
    file = next((file for file in configs if file.get(*keys) is not None), None)
    return (file.get(*keys), file.place(*keys)) if file else (None, None)


class Rubocop(Linter):
    def _configs(self, path: str) -> list[Document]:
        found = find_up(self.tree, folder_of(path), (".rubocop.yml",))
        return _configs(self.tree, self.path_option("-c", "--config") or found or "")

    def overall(self) -> Answer:
        level = self.args.value("--fail-level") or "r"
        if self.args.has(*_CORRECT) and level[0] not in "aA":
            return rewrites("RuboCop corrects what it can, and then exits 0.", "Remove -a in CI.")
        if level[0].lower() in "ef":
            why = f"--fail-level {level} is above the severity of ordinary offenses."
            return prints(why, "Remove --fail-level.")
        return computed(self.args, "--fail-level") or FAILS

    def _excluded(self, path: str, section: str, default: list[str]) -> Answer | None:
        configs = self._configs(path)
        patterns, place = _setting(configs, section, "Exclude")
        seen = relative(path, folder_of(place.file) if place else self.call.cwd) or path
        for pattern in default if patterns is None else as_strings(patterns):
            if covers(pattern, seen):
                why = f"RuboCop's `{section}` excludes `{pattern}`."
                return skips(why, "Remove that pattern from `Exclude`.", place)
        return None

    def miss(self, path: str) -> Answer | None:
        if self.targets.named(path) and not self.args.has("--force-exclusion"):
            return None
        return super().miss(path) or self._excluded(path, "AllCops", _DEFAULT_EXCLUDE)

    def react(self, path: str, rule: str | None) -> Answer:
        return self.overall() if rule is None else self.rule(path, rule)

    def rule(self, path: str, rule: str) -> Answer:
        configs, names = self._configs(path), (rule, rule.rpartition("/")[0])
        only = self.args.listed("--only")
        if set(names) & set(self.args.listed("--except")) or (only and not set(names) & set(only)):
            answer = rule_off(f"The call leaves out {rule}.", "Remove --only and --except.")
            return computed(self.args, "--only") or answer
        enabled, place = _setting(configs, rule, "Enabled")
        if enabled is None and _setting(configs, names[1], "Enabled")[0] is False:
            enabled, place = _setting(configs, names[1], "Enabled")
        if enabled is False and rule not in only:
            return rule_off(f"{rule} is disabled.", f"Enable it at {place}.", place)
        if reason := self._excluded(path, rule, []) or self._disabled_in(path, names):
            return reason
        narrowed = _setting(configs, rule, "Include")[0] or self.args.has(*_CORRECT, "-l", "--lint")
        if narrowed or not (enabled is True or rule in only):
            return super().rule(path, rule)
        severity, place = _setting(configs, rule, "Severity")
        severity = str(severity or ("warning" if names[1] == "Lint" else "convention"))
        level = (self.args.value("--fail-level") or "r")[0].lower()
        if _SEVERITIES.find(severity[0]) < _SEVERITIES.find(level):
            why = f"{rule} has the severity {severity}, which is below the fail level."
            return prints(why, "Raise its Severity, or lower --fail-level.", place)
        return computed(self.args, "--fail-level", "--except") or FAILS

    def _disabled_in(self, path: str, names: tuple[str, str]) -> Answer | None:
        text = self.tree.read(path) or ""
        match = re.match(r"(?:\s*\n|#.*\n)*?#\s*rubocop\s*:\s*(?:disable|todo) ([\w/, ]+)", text)
        if match and {"all", *names} & set(re.split(r"[, ]+", match[1])):
            place = line_at(path, text, match.start(1))
            return rule_off("A comment disables the cop.", f"Remove it at {place}.", place)
        return None
