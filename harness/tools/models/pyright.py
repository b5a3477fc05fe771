"""pyright and basedpyright."""

import posixpath
import re
from collections.abc import Callable
from functools import cached_property

from harness.formats.documents import as_strings
from harness.formats.globs import glob
from harness.formats.remedy import ReplaceText
from harness.repo.tree import ancestors, inside, join
from harness.tools.base import FAILS, Answer, Reaction, first
from harness.tools.models.python.comments import comments
from harness.tools.settings import Section, Setting, find_section, read_section
from harness.tools.spec_check import SpecCheck
from harness.tools.walk import Patterns, Walk, by_default

_DIRECTIVE = r"# *pyright: *(?!ignore)"
_MODES = ("off", "basic", "standard", "strict", "recommended", "all")


class Pyright(SpecCheck):
    @cached_property
    def sections(self) -> list[Section]:
        """The config, then each one that it extends."""
        json, plain, based = self.config_names
        names = (json, based, plain) if self.call.program == "basedpyright" else (json, plain)
        if not (flag := self.flag("-p", "--project")):
            folders = ancestors(self.call.cwd)
            found = find_section(self.tree, folders, json)
            chain = [found if found.document else find_section(self.tree, folders, *names)]
        elif (path := self.named_file(flag)) in self.tree:
            chain = [self._read(path)]
        else:
            chain = [find_section(self.tree, [path], *names)._replace(folder=path)]
        while extends := chain[-1].get("extends"):
            base = self._read(self.named_file(extends))
            if any(base.document is seen.document for seen in chain):
                break
            chain.append(base)
        return chain

    def _read(self, path: str) -> Section:
        tables = ("tool.pyright", "tool.basedpyright") if path.endswith(".toml") else ("",)
        return first(read_section(self.tree, path, table) for table in tables) or Section()

    def outcome(self) -> Answer:
        flag = self.flag("--writebaseline")
        return flag.rewrites("pyright adds new findings to the baseline") if flag else FAILS

    @cached_property
    def walk(self) -> Walk:
        operands = [word for word in self.operands if not word.isdigit()]
        if package := self.flag("--verifytypes"):
            name = str(package.value).replace(".", "/")
            operands = [name, f"src/{name}"]
        include = None if operands or self.call.handed else self.stored("include")
        if include:
            operands = [f"//{include.folder}/{item}" for item in as_strings(include.value)]
        main = self.sections[0]
        root = f"//{main.folder}" if main.document or main.folder else "."
        return Walk(self.call, operands, self.excludes, [root], listed_in=include)

    @cached_property
    def _excluded(self) -> Patterns:
        return Patterns(map(self.stored, ("exclude", "ignore")), _matcher)

    @cached_property
    def _strict(self) -> Patterns:
        return Patterns([self.stored("strict")], _matcher)

    def excludes(self, entry: str, is_folder: bool) -> Answer | None:
        name = posixpath.basename(entry)
        hidden = name.startswith(".") or name in ("node_modules", "__pycache__")
        if hidden and not self.stored("exclude"):
            return by_default(self.call.program, name)
        return None

    def miss(self, path: str) -> Answer | None:
        return self.walk.miss(path) or self._excluded.exclusion(path)

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        for comment in comments(self.tree, path, r"(?m)# *type: *ignore *$", "type"):
            obeyed = self.stored("enableTypeIgnoreComments")
            if comment.leading and (obeyed.on if obeyed else self.call.program == "pyright"):
                return comment.turns_off(rule)
        mode = self.stored("typeCheckingMode")
        if rule is None:
            named = any(key.startswith("report") for c in self.sections for key in c.data)
            off = mode if mode and mode.value == "off" and not named else None
            return off and off.turns_off("type checking")
        directives = comments(self.tree, path, _DIRECTIVE, "pyright")
        if rule.lower() in _MODES:
            weaker = set(_MODES[: _MODES.index(rule.lower())])
            for comment in directives:
                if weaker.intersection(re.findall(r"\w+", comment.text)):
                    return comment.turns_off(rule)
            strict = self._strict.find(path) or any("strict" in c.text for c in directives)
            return None if strict and "strict" not in weaker else self._mode_off(rule.lower(), mode)
        for comment in directives:
            if match := re.search(rf"\b{re.escape(rule)} *= *(\w+)", comment.text):
                fix = ReplaceText(comment.place, match[0], f"{rule}=true")
                return None if self._fails(match[1]) else comment.turns_off(rule)._replace(fix=fix)
        if not (setting := self._environment(path).get(rule) or self.stored(rule)):
            return self.cannot_tell(rule)
        if self._fails(str(setting.value)):
            return None
        if self._strict.find(path):
            return self.cannot_tell(rule)
        if setting.value in ("warning", "information"):
            why = f"{rule} is only a {setting.value}-level finding, which exits 0."
            return setting.not_error(Reaction.PRINTS, why)
        return setting.not_error(Reaction.RULE_OFF, f"{rule} is off.")

    def rules(self, path: str) -> dict[str, bool]:
        """Its modes, and the rules that the settings or the file name."""
        tables = (*self.sections, self._environment(path))
        named = [key for table in tables for key in table.data if key.startswith("report")]
        for comment in comments(self.tree, path, _DIRECTIVE, "pyright"):
            named += re.findall(r"\breport\w+", comment.text)
        return {rule: not self.rule_off(path, rule) for rule in (*_MODES[:0:-1], *named)}

    def _mode(self) -> str:
        mode = self.stored("typeCheckingMode")
        default = "standard" if self.call.program == "pyright" else "recommended"
        return str(mode.value) if mode and mode.value in _MODES else default

    def _mode_off(self, wanted: str, mode: Setting | None) -> Answer | None:
        if _MODES.index(self._mode()) >= _MODES.index(wanted):
            return None
        setting = mode or self.sections[0].at("typeCheckingMode")
        fix = setting.change(wanted, f'Set typeCheckingMode to "{wanted}".')
        return setting.answer(Reaction.RULE_OFF, f"typeCheckingMode is {self._mode()}.", fix)

    def _fails(self, level: str) -> bool:
        if level != "warning":
            return level.lower() in ("error", "true")
        setting = self.stored("failOnWarnings")
        strict = setting.on if setting else self._mode() in ("recommended", "all")
        return self.args.value("--level") != "error" and (strict or self.args.has("--warnings"))

    def _environment(self, path: str) -> Section:
        for config in self.sections:
            for section in config.each("executionEnvironments"):
                root = join(section.folder, str(section.data.get("root", ".")))
                if root is not None and inside(path, root):
                    return section
        return Section()


def _matcher(setting: Setting, item: str) -> Callable[[str], bool]:
    pattern = join(setting.folder, item)
    return lambda path: pattern is not None and any(map(glob(pattern).fullmatch, ancestors(path)))
