"""mypy's config file, command line and inline comments, as layers of options."""

import re
from collections.abc import Iterator
from functools import cache, cached_property

from harness.errors import Place
from harness.formats.documents import Document, as_list
from harness.repo.tree import Tree, ancestors, join
from harness.tools.arguments import Arguments
from harness.tools.base import Call
from harness.tools.models.mypy.options import Options, matching
from harness.tools.models.python.comments import source_for
from harness.tools.settings import Section, Setting, find_section, given, named_file, read_section


class Config:
    def __init__(self, call: Call, arguments: Arguments, tree: Tree) -> None:
        self._call = call
        self._arguments = arguments
        self._tree = tree
        self._layered = cache(self._layer)

    @cached_property
    def _file(self) -> Section:
        """The table that holds `mypy`, next to any `mypy-pattern` sections."""
        if flag := given(self._call, self._arguments, "--config-file"):
            if flag.value in ("", "/dev/null"):
                return Section()
            path = named_file(self._tree, self._call, flag)
            return read_section(self._tree, path, "tool" * path.endswith(".toml")) or Section()
        names = ("mypy.ini", ".mypy.ini", "pyproject.toml#tool.mypy", "setup.cfg#mypy")
        found = find_section(self._tree, ancestors(self._call.cwd), *names)
        whole = (
            Section(found.document.data, found.folder, found.document) if found.document else found
        )
        return whole.sub(*found.keys[:-1])

    @cached_property
    def main(self) -> Section:
        return self._file.sub("mypy")

    def paths(self, setting: Setting | None, separators: str = "[,\n]") -> list[str]:
        """Paths in the config start from the folder in which mypy runs."""
        items = setting.items(separators) if setting else []
        here = f"//{self._file.folder}"
        return [re.sub(r"\$\{?MYPY_CONFIG_FILE_DIR\}?", lambda _: here, item) for item in items]

    @cached_property
    def search_path(self) -> list[str]:
        listed = self._call.env.get("MYPYPATH", "").split(":")
        listed += self.paths(self.main.get("mypy_path"), "[,:\n]")
        folders = (join(self._call.cwd, item) for item in (*filter(None, listed), "."))
        return [folder for folder in folders if folder is not None]

    @cached_property
    def _overrides(self) -> dict[str, list[Setting]]:
        found: dict[str, list[Setting]] = {}
        for index in range(len(as_list(self.main.data.get("overrides")))):
            section = self.main.sub("overrides", index)
            module = section.get("module")
            for pattern in module.items() if module else ():
                found.setdefault(pattern, []).extend(_settings(section))
        for name in self._file.data:
            for pattern in name[5:].split(",") if name.startswith("mypy-") else ():
                found[pattern.replace("/", ".")] = _settings(self._file.sub(name))
        return found

    @cached_property
    def shared(self) -> Options:
        options = Options(self.main)
        if (strict := self.main.get("strict")) and strict.on:
            options.make_strict(strict)
        from_file = _settings(self.main)
        options.apply(from_file)
        # `strict` in a module's section is applied to every module.
        for settings in self._overrides.values():
            for setting in settings:
                if setting.name == "strict" and setting.on:
                    options.make_strict(setting)
        if strict := given(self._call, self._arguments, "--strict"):
            options.make_strict(strict)
        flags = [Setting(n, True if v is None else v) for n, v in self._arguments.options]
        return options.apply([s for s in from_file if s.name == "enable_error_code"] + flags)

    def for_module(self, module: str) -> Options:
        return self._layered(tuple(matching(self._overrides, module)))

    def _layer(self, patterns: tuple[str, ...]) -> Options:
        options = Options(self.main, self.shared)
        for pattern in patterns:
            options.apply(self._overrides[pattern], per_module=True)
        return options

    def for_file(self, path: str, module: str) -> Options:
        options = self.for_module(module)
        inline = list(_inline(path, source_for(self._tree, path, "mypy")))
        return Options(self.main, options).apply(inline, per_module=True) if inline else options


def _settings(section: Section) -> list[Setting]:
    """A key with dashes is not an option: mypy warns, and goes on without it."""
    return [setting for key in section.data if "-" not in key and (setting := section.get(key))]


class _Line(Document):
    """A comment, as the place of the settings in it."""

    def place(self, *keys: str | int, containing: str = "") -> Place:
        return Place(self.path, int(keys[0]))


def _inline(path: str, text: str) -> Iterator[Setting]:
    for match in re.finditer(r"# mypy: (.*)", text):
        if match.start() == 0 or text[match.start() - 1] == "\n":
            line = text.count("\n", 0, match.start()) + 1
            for name, value in re.findall(r'([\w-]+)\s*(?:=\s*("[^"]*"|[^,]*))?', match[1]):
                yield Setting(name, value.strip('"') or True, "", _Line(path, "", None), (line,))
