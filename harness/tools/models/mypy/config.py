"""mypy's config file, command line and inline comments, as layers of options."""

import re
from collections.abc import Iterator
from functools import cached_property

from harness.formats.documents import Document
from harness.formats.remedy import RemoveText, ReplaceText
from harness.repo.tree import join
from harness.tools.base import cached_method
from harness.tools.linter import Linter
from harness.tools.models.mypy.options import Options, matching
from harness.tools.models.python.comments import source_for
from harness.tools.paths import find_in, line_at
from harness.tools.settings import Section, Setting, section_of


class Config:
    def __init__(self, check: Linter) -> None:
        self._check = check

    @cached_property
    def _file(self) -> Section:
        """The table that holds `mypy`, next to any `mypy-pattern` sections."""
        if flag := self._check.flag("--config-file"):
            no_config = flag.value in ("", "/dev/null")
            return Section() if no_config else self._check.read_named(flag, "tool")
        found = self._check.nearest_config(self._check.call.cwd)
        return section_of(found.document).sub(*found.keys[:-1])

    @cached_property
    def main(self) -> Section:
        return self._file.sub("mypy")

    @cached_property
    def _home(self) -> Section:
        """Where a missing setting belongs: with no config, in a new table of pyproject.toml."""
        manifest = find_in(self._check.tree, self._check.call.cwd, ["pyproject.toml"])
        if self.main.document or not manifest or self._check.flag("--config-file"):
            return self.main
        return Section(document=Document(manifest, "", None), keys=("tool", "mypy"))

    def paths(self, setting: Setting | None, separators: str = "[,\n]") -> list[str]:
        """Paths in the config start from the folder in which mypy runs."""
        items = setting.items(separators) if setting else []
        here = f"//{self._file.folder}"
        return [re.sub(r"\$\{?MYPY_CONFIG_FILE_DIR\}?", lambda _: here, item) for item in items]

    @cached_property
    def search_path(self) -> list[str]:
        listed = self._check.call.env.get("MYPYPATH", "").split(":")
        listed += self.paths(self.main.get("mypy_path"), "[,:\n]")
        folders = (join(self._check.call.cwd, item) for item in (*filter(None, listed), "."))
        return [folder for folder in folders if folder is not None]

    @cached_property
    def _overrides(self) -> dict[str, list[Setting]]:
        found: dict[str, list[Setting]] = {}
        for section in self.main.each("overrides"):
            module = section.get("module")
            for pattern in module.items() if module else ():
                found.setdefault(pattern, []).extend(_settings(section))
        for name in self._file.data:
            for pattern in name[5:].split(",") if name.startswith("mypy-") else ():
                found[pattern.replace("/", ".")] = _settings(self._file.sub(name))
        return found

    @cached_property
    def shared(self) -> Options:
        options = Options(self._home)
        if (strict := self.main.get("strict")) and strict.on:
            options.make_strict(strict)
        from_file = _settings(self.main)
        options.apply(from_file)
        # `strict` in a module's section is applied to every module.
        for settings in self._overrides.values():
            for setting in settings:
                if setting.name == "strict" and setting.on:
                    options.make_strict(setting)
        if strict := self._check.flag("--strict"):
            options.make_strict(strict)
        flags = [Setting(n, True if v is None else v) for n, v in self._check.args.options]
        return options.apply([s for s in from_file if s.name == "enable_error_code"] + flags)

    def for_module(self, module: str) -> Options:
        return self._layered(tuple(matching(self._overrides, module)))

    @cached_method
    def _layered(self, patterns: tuple[str, ...]) -> Options:
        options = Options(self._home, self.shared)
        for pattern in patterns:
            options.apply(self._overrides[pattern], per_module=True)
        return options

    def for_file(self, path: str, module: str) -> Options:
        options = self.for_module(module)
        inline = list(_inline(path, source_for(self._check.tree, path, "mypy")))
        return Options(self._home, options).apply(inline, per_module=True) if inline else options


def _settings(section: Section) -> list[Setting]:
    """A key with dashes is not an option: mypy warns, and goes on without it."""
    return [setting for setting in section.settings() if "-" not in setting.name]


def _inline(path: str, text: str) -> Iterator[Setting]:
    for match in re.finditer(r"(?m)^# mypy: (.*)", text):
        place = line_at(path, text, match.start())
        for option in re.finditer(r'([\w-]+)\s*(?:=\s*("[^"]*"|[^,]*))?,?\s*', match[1]):
            rest = (match[1][: option.start()] + match[1][option.end() :]).strip(", ")
            undo = ReplaceText(place, match[1], rest) if rest else RemoveText(place)
            yield Setting(option[1], (option[2] or "").strip('"') or True, written=undo)
