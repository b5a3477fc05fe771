"""coverage.py: its own reports, and pytest-cov."""

from collections.abc import Iterator
from functools import cached_property

from harness.errors import Place
from harness.formats.globs import glob
from harness.repo.tree import inside, join
from harness.tools.base import COMPUTED, Answer, cached_method
from harness.tools.linter import Linter
from harness.tools.models.coverage.check import Coverage
from harness.tools.settings import Section, Setting, read_section

_FILES = (".coveragerc", ".coveragerc.toml", "setup.cfg", "tox.ini", "pyproject.toml")
_SHARED = ("setup.cfg", "tox.ini", "pyproject.toml")


class CoveragePy(Coverage):
    commands = ("report", "html", "xml", "json", "lcov")
    endings = (".py",)
    threshold_setting = "fail_under in coverage.py's `report` section"
    config_flag, threshold_flag = "--rcfile", "--fail-under"

    def config_files(self) -> list[str]:
        given = self.flag(self.config_flag)
        named = str(given.raw) if given else self.call.env.get("COVERAGE_RCFILE")
        names = [named] if named and named != ".coveragerc" else _FILES
        return [join(self.call.cwd, name) or "" for name in names]

    @cached_property
    def _tables(self) -> dict[str, Section]:
        """Those of the first file that has any."""
        for path in filter(self.tree.__contains__, self.config_files()):
            top = read_section(self.tree, path) or Section()
            if path.endswith(".toml"):
                own = top.sub("tool", "coverage")
                own = own if own.data or path.endswith(_SHARED) else top
                found = {name: own.sub(name) for name in own.data}
            else:
                bare = len(self.config_files()) == 1 or not path.endswith(_SHARED)
                names = [name for name in top.data if bare or name.startswith("coverage:")]
                found = {name.removeprefix("coverage:"): top.sub(name) for name in names}
            if found or not path.endswith(_SHARED):
                return found
        return {}

    @cached_method
    def stored(self, *keys: str) -> Setting | None:
        """coverage.py does not take `fail-under` for `fail_under`."""
        section, key = self._tables.get(keys[0], Section()), keys[-1]
        return section.at(key)._replace(folder=self.call.cwd) if key in section.data else None

    def thresholds(self) -> Iterator[tuple[str, Setting]]:
        if setting := self.flag(self.threshold_flag) or self.stored("report", "fail_under"):
            yield "total", setting
        elif (named := self.flag(self.config_flag)) and self.config_files()[-1] not in self.tree:
            yield "total", named

    def _sources(self) -> Setting | None:
        return self.stored("run", "source") or self.stored("run", "source_pkgs")

    @cached_property
    def _choice(self) -> list[Setting]:
        found = [self._sources()]
        for key in ("omit", "include"):
            found.append(self.stored("run", key))
            found.append(self.flag(f"--{key}") or self.stored("report", key))
        return [each for each in found if each and COMPUTED not in str(each.raw)]

    def choice_of_files(self) -> list[Setting]:
        return self._choice

    def unmeasured(self, path: str) -> Answer | None:
        for setting in self._choice:
            items = setting.items(r"[,\n]")
            if "omit" in setting.name:
                if pattern := next((each for each in items if self._fits(each, path)), None):
                    return setting.excludes(pattern)
            elif items:
                fits = self._fits if "include" in setting.name else self._holds
                if not any(fits(item, path) for item in items):
                    return setting.omits()
        return None

    def _fits(self, pattern: str, path: str) -> bool:
        """A star at either end reaches across folders."""
        if "/" not in pattern:
            pattern = f"**/{pattern}"
        elif pattern.startswith("*/"):
            pattern = f"*{pattern}"
        elif not pattern.startswith("*"):
            pattern = join(self.call.cwd, pattern) or pattern
        return bool(glob(pattern + "*" * pattern.endswith("/*")).fullmatch(path))

    def _holds(self, source: str, path: str) -> bool:
        """A source is a folder, or the name of a package."""
        folder = join(self.call.cwd, source)
        package = f"/{source.replace('.', '/')}/" in f"/{path.removesuffix('.py')}/"
        return package or "$" in source or (folder is not None and inside(path, folder))

    def unmeasured_lines(self) -> list[tuple[str, Place | None]]:
        lists = (self.stored("report", key) for key in ("exclude_lines", "exclude_also"))
        return [(item, each.place(item)) for each in lists if each for item in each.items(r"\n")]


class PytestCov(CoveragePy):
    config_flag, threshold_flag = "--cov-config", "--cov-fail-under"

    def __init__(self, pytest: Linter) -> None:
        super().__init__("coverage", pytest.call, pytest.tree)
        self._pytest = pytest

    def flag(self, *flags: str, every: bool = False) -> Setting | None:
        return self._pytest.flag(*flags, every=every)

    def _sources(self) -> Setting | None:
        given = self.flag("--cov", every=True)
        return (
            given
            if given and isinstance(given.raw, list) and all(given.raw)
            else super()._sources()
        )
