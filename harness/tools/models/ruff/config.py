"""Ruff's settings for one folder: a chain of config files, then the command line."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property

from harness.errors import Place, Unreadable
from harness.formats.documents import Document
from harness.formats.globs import glob
from harness.repo.tree import join
from harness.tools.base import Answer, Undecided, cached_method
from harness.tools.linter import Linter, words
from harness.tools.paths import folder_of
from harness.tools.settings import Section, Setting, enabled, read_section
from harness.tools.walk import Patterns, by_default

_EXCLUDED = words(
    ".bzr .direnv .eggs .git .git-rewrite .hg .ipynb_checkpoints .mypy_cache .nox .pants.d .pyenv"
    " .pytest_cache .pytype .ruff_cache .svn .tox .venv .vscode __pypackages__ _build buck-out"
    " dist node_modules site-packages venv"
)
# One config file, one inline --config, or the flags of a call.
Layer = Section | Linter


def setting_in(layer: Layer, name: str, table: str) -> Setting | None:
    """Lint settings may also stand at the top level, as they did before ruff 0.2."""
    if isinstance(layer, Linter):
        return None if table and name == "exclude" else _flag(layer, name)
    *tables, name = name.split(".")
    setting = layer.sub(*filter(None, [table, *tables])).get(name)
    if setting is None and table == "lint" and name not in ("exclude", "preview"):
        return layer.sub(*tables).get(name)
    return setting


def _flag(check: Linter, name: str) -> Setting | None:
    setting = check.flag(f"--{name}", f"--no-{name}")
    if setting is None or setting.raw is True:
        return setting and setting._replace(raw=setting.name == f"--{name}")
    return setting._replace(raw=check.args.listed(f"--{name}"))


class Config:
    def __init__(self, layers: list[Layer], nearest: Section) -> None:
        self.layers = layers  # weakest first
        self.nearest = nearest

    def every(self, name: str, table: str = "") -> list[Setting]:
        return [setting for layer in self.layers if (setting := setting_in(layer, name, table))]

    def get(self, name: str, table: str = "") -> Setting | None:
        return next(reversed(self.every(name, table)), None)

    def extended(self, name: str, table: str = "") -> list[Setting]:
        """The strongest `name`, and each `extend-name`."""
        return self.every(name, table)[-1:] + self.every(f"extend-{name}", table)

    def switch(self, name: str, table: str = "") -> Setting | None:
        return enabled(self.get(name, table))

    @cached_property
    def _exclude(self) -> Patterns:
        return globs(self.extended("exclude"))

    @cached_property
    def _default_names(self) -> frozenset[str]:
        return frozenset() if self.get("exclude") else _EXCLUDED

    def excludes(self, entry: str) -> Answer | None:
        if (name := posixpath.basename(entry)) in self._default_names:
            return by_default("ruff", name)
        return self._exclude.exclusion(entry)

    @cached_property
    def _include(self) -> tuple[Setting, Patterns] | None:
        include = self.get("include")
        return include and (include, globs(self.extended("include"), names=False))

    def omits(self, path: str) -> Answer | None:
        if self._include and not self._include[1].find(path):
            return self._include[0].omits()
        return None


def globs(settings: list[Setting], *, names: bool = True) -> Patterns:
    """Ruff's, in which `*` crosses folders."""
    return Patterns(
        settings, lambda setting, item: matcher(item, setting.folder, names=names).match
    )


def matcher(
    pattern: str, folder: str, *, names: bool = True, paths: bool = True
) -> re.Pattern[str]:
    """A pattern is anchored at the folder, and also tried as it is on base names and full paths."""
    anchored = join(re.sub(r"[\[\]*?\\]", r"\\\g<0>", folder), pattern)
    sources = [] if anchored is None else [glob(anchored, star_crosses=True).pattern]
    if "/" not in pattern:
        bare = glob(pattern, star_crosses=True).pattern
        sources += [f"(?:.*/)?(?=[^/]*$)(?:{bare})"] * names
        sources += [bare] * (paths and pattern.startswith("*"))
    return re.compile(f"(?:{'|'.join(sources) or '(?!)'})$")


class Configs:
    """Finds the settings for each folder, for one call."""

    def __init__(self, check: Linter) -> None:
        self._check = check
        self._call, self._arguments, self._tree = check.call, check.args, check.tree
        self._by_file: dict[Document | None, Config] = {}

    @cached_method
    def at(self, folder: str) -> Config:
        nearest = self._fixed or self._check.nearest_config(folder)
        if not self._fixed and not nearest.document:
            nearest = self._check.nearest_config(self._call.cwd)
        if nearest.document not in self._by_file:
            # Of two inline settings, the earlier one wins.
            sections = self._chain(nearest) + list(self._inline())[::-1]
            self._by_file[nearest.document] = Config([*sections, self._check], nearest)
        return self._by_file[nearest.document]

    @cached_property
    def _fixed(self) -> Section | None:
        """The one config for every folder, where the command line says so."""
        if self._arguments.has("--isolated"):
            return Section(folder=self._call.cwd)
        for value in self._arguments.values("--config"):
            if "=" not in value:
                named = self._read(Setting("--config", value, self._call.cwd))
                return named._replace(folder=self._call.cwd)
        return None

    def _read(self, setting: Setting) -> Section:
        path = self._check.named_file(setting)
        table = "tool.ruff" if path.endswith("pyproject.toml") else ""
        if not path.endswith(".toml"):
            why = f"{setting.name} names '{setting.value}', which does not end in .toml."
            raise Undecided(why, "Give ruff's config the ending .toml.", setting.place())
        return read_section(self._tree, path, table) or Section()

    def _chain(self, section: Section) -> list[Section]:
        chain = [section]
        while (extend := chain[0].get("extend")) and extend.document:
            folder = folder_of(extend.document.path)
            base = self._read(extend._replace(folder=folder))
            if any(base.document is seen.document for seen in chain):
                raise Unreadable(extend.place() or Place(folder), "its `extend` leads in a circle")
            chain.insert(0, base._replace(folder=section.folder) if self._fixed else base)
        return chain

    def _inline(self) -> Iterator[Section]:
        for value in self._arguments.values("--config"):
            if "=" in value:
                import tomllib

                try:
                    yield Section(tomllib.loads(value), self._call.cwd)
                except (ValueError, RecursionError):
                    why = "An inline --config is computed at run time, or is not valid TOML."
                    raise Undecided(why, "Write the setting out as TOML.") from None
