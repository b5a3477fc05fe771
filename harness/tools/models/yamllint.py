"""yamllint."""

import re
from functools import cached_property

from harness.errors import Place, suggest
from harness.formats.documents import YamlDocument, as_dict, read_yaml
from harness.formats.remedy import AddFlag, ReplaceText
from harness.repo.scans import text_with
from harness.tools.base import Answer, Reaction, cached_method, prints, rule_off, unknown
from harness.tools.comments import Comment, source
from harness.tools.linter import words
from harness.tools.paths import find_up
from harness.tools.settings import Section, Setting
from harness.tools.spec_check import SpecCheck
from harness.tools.walk import Selector

_DEFAULT = {
    **dict.fromkeys(
        words(
            "anchors braces brackets colons commas empty-lines hyphens indentation key-duplicates"
            " line-length new-line-at-end-of-file new-lines trailing-spaces"
        ),
        "error",
    ),
    **dict.fromkeys(words("comments comments-indentation document-start truthy"), "warning"),
    **dict.fromkeys(
        words("document-end empty-values float-values key-ordering octal-values quoted-strings"),
        "disable",
    ),
}
_RELAXED = {
    **_DEFAULT,
    **dict.fromkeys(
        words("braces brackets colons commas empty-lines hyphens indentation line-length"),
        "warning",
    ),
    **dict.fromkeys(words("comments comments-indentation document-start truthy"), "disable"),
}
_PRESETS = {"default": _DEFAULT, "relaxed": _RELAXED}


class Yamllint(SpecCheck):
    default_operands = ()

    @cached_property
    def _configs(self) -> tuple[dict[str, str], list[Section]]:
        """The preset's levels, and the configs on top of it, weakest first."""
        chain = [self._first()]
        while extends := chain[0].get("extends"):
            if preset := _PRESETS.get(str(extends.value).removesuffix(".yaml")):
                return preset, chain
            base = self._read(self.named_file(extends))
            if any(base.document is seen.document for seen in chain):
                break
            chain.insert(0, base)
        return {}, chain

    def _first(self) -> Section:
        if data := self.flag("-d", "--config-data"):
            text = str(data.value) if ":" in str(data.value) else f"extends: {data.value}"
            return Section(as_dict(YamlDocument("--config-data", text).data), self.call.cwd)
        if flag := self.flag("-c", "--config-file"):
            return self._read(self.named_file(flag))
        if path := find_up(self.tree, self.call.cwd, self.spec.configs):
            return self._read(path)
        if named := self.call.env.get("YAMLLINT_CONFIG_FILE"):
            setting = Setting("YAMLLINT_CONFIG_FILE", named, self.call.cwd)
            return self._read(self.named_file(setting))
        return Section({"extends": "default"})

    def _read(self, path: str) -> Section:
        document = read_yaml(self.tree, path)
        return Section(as_dict(document and document.data), self.call.cwd, document)

    @cached_method
    def _selector(self, *keys: str) -> Selector:
        sections = [config.sub(*keys[:-1]) for config in reversed(self._configs[1])]
        for section in sections:
            if setting := section.get(keys[-1]):
                return Selector(setting)
            if files := section.get(f"{keys[-1]}-from-file"):
                paths = (self.named_file(files._replace(raw=name)) for name in files.items())
                return Selector(files._replace(raw=[source(self.tree, path) for path in paths]))
        return Selector(None)

    def excludes(self, entry: str, is_folder: bool) -> Answer | None:
        wanted = self._selector("yaml-files")
        if wanted.setting and not is_folder and wanted.match(entry) is None:
            return wanted.setting.omits()
        return None

    def miss(self, path: str) -> Answer | None:
        return self.walk.miss(path) or self._selector("ignore").exclusion(path)

    def _level(self, rule: str) -> tuple[str, Place | None]:
        preset, chain = self._configs
        level, place = preset.get(rule, "disable"), chain[-1].place()
        for config in chain:
            if setting := config.sub("rules").get(rule):
                inherited = "error" if level == "disable" or setting.value == "enable" else level
                off = setting.value in ("disable", False)
                level = "disable" if off else str(as_dict(setting.value).get("level", inherited))
                place = setting.place()
        return level, place

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        text = text_with(self.tree, path, "yamllint")
        top = Comment(text.partition("\n")[0].strip(), Place(path))
        if top.text.split() == ["#", "yamllint", "disable-file"]:
            return top.turns_off(rule)
        if top.text == "# yamllint disable" and "# yamllint enable" not in text:
            return top.turns_off(rule)
        if rule is None:
            return None
        if rule not in _DEFAULT:
            why = f"{rule} is not a yamllint rule that is known here.{suggest(rule, _DEFAULT)}"
            return unknown(why, "Correct the constraint's rules.")
        silenced = re.fullmatch(rf"# yamllint disable(?: \S+)* rule:{rule}(?: \S+)*", top.text)
        if silenced and "# yamllint enable" not in text:
            return top.turns_off(rule)
        level, place = self._level(rule)
        if level == "disable":
            say = f"Enable {rule} in the config."
            fix = ReplaceText(place, "disable", "enable", say) if place else say
            return rule_off(f"{rule} is off.", fix, place)
        if own := self._selector("rules", rule, "ignore").exclusion(path):
            return own._replace(reaction=Reaction.RULE_OFF)
        if level == "warning" and not self.args.has("-s", "--strict"):
            why = f"{rule} only warns, and without --strict warnings exit 0."
            return prints(why, AddFlag("--strict"), place)
        return None
