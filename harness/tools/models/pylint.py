"""pylint."""

import posixpath
import re
from collections.abc import Callable
from functools import cached_property

from harness.repo.tree import ancestors
from harness.tools.base import FAILS, Answer, Reaction
from harness.tools.models.python.comments import comments
from harness.tools.settings import Section, Setting, compile_setting, enabled, find_section
from harness.tools.spec_check import SpecCheck
from harness.tools.walk import Patterns, Walk, outside_packages

_SWITCHES = dict.fromkeys(("enable", "--enable", "-e"), True)
_SWITCHES |= dict.fromkeys(("disable", "--disable", "-d"), False)
_CODE = r"[CRWEFI]\d{4}"


class Pylint(SpecCheck):
    @cached_property
    def sections(self) -> list[Section]:
        """pylint takes an option from any of its sections, and a later one wins."""
        if flag := self.flag("--rcfile"):
            named = Section() if flag.value == "/dev/null" else self.read_named(flag, "tool.pylint")
            return _tables(named)
        here = [self.call.cwd]
        names = [re.sub(r"toml$", "toml#tool.pylint", name) for name in self.config_names]
        found = _tables(find_section(self.tree, here, *names))
        for name in ("setup.cfg", "tox.ini"):
            found = found or _tables(find_section(self.tree, here, name))
        return found or _tables(find_section(self.tree, ancestors(self.call.cwd), names[-1]))

    def outcome(self) -> Answer:
        if zero := enabled(self.option("--exit-zero")):
            return zero.exits_zero()
        floor = self.option("--fail-under")
        if not floor or not re.fullmatch(r"-?\d(\.\d*)?", str(floor.value).strip()):
            return FAILS
        if (always := self.option("--fail-on")) and always.items():
            return FAILS
        return self._scored(floor)

    def _scored(self, floor: Setting) -> Answer:
        why = f"With {floor.name} at {floor.value}, findings pass while the score stays above it."
        fix = floor.removal(say=f"Remove {floor.name}, or add --fail-on.")
        return floor.answer(Reaction.PRINTS, why, fix)

    def judge(self, path: str, rule: str | None) -> Answer:
        answer = super().judge(path, rule)
        floor, always = self.option("--fail-under"), self.option("--fail-on")
        if answer is FAILS and rule and floor and always and not str(floor.value).startswith("10"):
            listed = {item.lower() for item in always.items()}
            if not listed & _spellings(rule):
                return self._scored(floor)._replace(reaction=Reaction.UNKNOWN)
        return answer

    @cached_property
    def walk(self) -> Walk:
        return Walk(self.call, [self._as_path(word) for word in self.operands], self.excludes)

    def _as_path(self, word: str) -> str:
        """An operand may be a module's name."""
        stem = word.replace(".", "/")
        paths = (word, stem, f"{stem}.py", f"src/{stem}")
        return next((p for p in paths if self.tree.exists(posixpath.join(self.call.cwd, p))), word)

    def miss(self, path: str) -> Answer | None:
        return self.walk.miss(path, self.excludes) or self._outside_packages(path)

    def _outside_packages(self, path: str) -> Answer | None:
        """In a package, pylint enters only folders that are packages too."""
        root = self.walk.roots(path)[0]
        if root == path or posixpath.join(root, "__init__.py") not in self.tree:
            return None
        return outside_packages(self.tree, "pylint", root, path)

    @cached_property
    def _ignores(self) -> Patterns:
        settings = map(self.option, ("--ignore", "--ignore-patterns", "--ignore-paths"))
        return Patterns(settings, self._matcher, r",(?!\d*\})|\n")

    def _matcher(self, setting: Setting, item: str) -> Callable[[str], object]:
        regex = compile_setting(
            setting, re.escape(item) + "$" if setting.name.endswith("ignore") else item
        )
        subject = self.seen if setting.name.endswith("paths") else posixpath.basename
        return lambda entry: regex.match(subject(entry))

    def excludes(self, entry: str, is_folder: bool) -> Answer | None:
        return self._ignores.exclusion(entry)

    @cached_property
    def _switches(self) -> list[tuple[bool, Setting, str]]:
        """Each enabled or disabled name, in the order that pylint applies them."""
        layers = [[setting for section in self.sections[::-1] for setting in section.settings()]]
        layers.append([Setting(name, value) for name, value in self.args.options])
        found = []
        for layer in layers:
            switches = [
                (_SWITCHES[setting.name], setting, item)
                for setting in layer
                if setting.name in _SWITCHES
                for item in setting._replace(raw=_uncommented(setting.value)).items()
            ]
            found += sorted(switches, key=lambda switch: switch[2] != "all")
        return found

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        for comment in comments(self.tree, path, r"# *pylint: *(?:skip-file|disable)", "pylint"):
            names = set(re.findall(r"[\w-]+", comment.text.lower())) - {"pylint"}
            hit = names & {"all", (rule or "all").lower()}
            if "skip-file" in names or (hit and comment.leading and "disable" in names):
                return comment.turns_off(rule)
        if rule is None:
            return None
        if flag := self.flag("-E", "--errors-only"):
            if not re.fullmatch(_CODE, rule.upper()):
                return self.cannot_tell(rule)
            if rule[0].upper() not in "EF":
                return flag.turns_off(rule)
        for on, setting, item in self._switches[::-1]:
            if item.lower() in _spellings(rule) | {"all"}:
                if not on:
                    return setting.turns_off(rule, item)
                # `all` and a category say nothing of whether the rule exists.
                return None if item.lower() == rule.lower() else self.cannot_tell(rule)
            # A code, a symbol and a checker's name can all mean the same message.
            if bool(re.fullmatch(_CODE, item)) != bool(re.fullmatch(_CODE, rule.upper())):
                break
        return self.cannot_tell(rule)


def _spellings(rule: str) -> set[str]:
    return {rule.lower(), rule[0].lower()} if re.fullmatch(_CODE, rule.upper()) else {rule.lower()}


def _uncommented(value: object) -> object:
    return re.sub("#.*", "", value) if isinstance(value, str) else value


def _tables(section: Section) -> list[Section]:
    if section.document is None:
        return []
    shared = section.document.path.endswith(("setup.cfg", "tox.ini"))
    names = [name for name in section.data if not shared or name.startswith("pylint")]
    return [section.sub(name) for name in reversed(names)] + [section] * (not shared)
