"""Coverage in Jest and Vitest, and in c8 and nyc, which wrap any runner."""

import re
from collections.abc import Iterator
from functools import cached_property

from harness.formats.globs import fixed_starts
from harness.formats.remedy import RemoveText
from harness.repo.tree import Tree, join
from harness.tools.arguments import Arguments
from harness.tools.base import Answer, Call, cached_method, first
from harness.tools.logic import YES, search
from harness.tools.models.coverage.check import Coverage
from harness.tools.models.javascript import read_settings
from harness.tools.models.javascript.values import Object, Opaque, Value, flatten, member
from harness.tools.models.node import covers, major_version
from harness.tools.models.script_suite import ScriptSuite, written
from harness.tools.paths import find_up, folder_of, relative
from harness.tools.settings import Setting
from harness.tools.spec_registry import built_in

_METRICS = ("lines", "statements", "functions", "branches")
_NYC_FILES = (
    ".nycrc",
    ".nycrc.json",
    ".nycrc.yml",
    ".nycrc.yaml",
    "nyc.config.js",
    "nyc.config.cjs",
)


def _read(holder: Value, key: str) -> Setting | None:
    """Also a key that code which cannot be read may set."""
    value = member(holder, key)
    if isinstance(value, Opaque) and not written(holder, key):
        return Setting(key, value, written=RemoveText(value.place, key))
    return written(holder, key)


def _is_on(setting: Setting | None) -> bool:
    """What is computed, as `!!process.env.CI` is, is taken to be meant for CI."""
    return setting is not None and setting.raw not in (False, None, "false")


class _ScriptCoverage(Coverage):
    endings = (".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts")

    @cached_method
    def stored(self, *keys: str) -> Setting | None:
        return self._stored(keys[-1])

    def _stored(self, key: str) -> Setting | None:
        """A setting that stands beside the thresholds."""
        return None

    def unmeasured(self, path: str) -> Answer | None:
        seen = relative(path, self.folder) or path
        for setting in self.choice_of_files():
            items = [item for item in flatten(setting.raw) if isinstance(item, str)]
            items = [item.removeprefix("<rootDir>/") for item in items]
            if "Patterns" in setting.name:
                out = [item for item in items if search(item, f"/{seen}") == YES]
            elif "exclude" in setting.name or setting.name == "-x":
                out = [item for item in items if covers(item, seen)]
            else:
                out = [item for item in items if item[:1] == "!" and covers(item[1:], seen)]
                wanted = [item for item in items if item[:1] != "!"]
                if wanted and not any(covers(item, seen) for item in wanted):
                    return setting.omits()
            if out:
                return setting.excludes(out[0])
        return None

    def _groups(self, table: Value) -> Iterator[tuple[str, Setting]]:
        """Thresholds under a path or a glob. One that matches no file does nothing."""
        for key, value, _ in table.entries if isinstance(table, Object) else ():
            pattern = join(self.folder, key) if key and isinstance(value, Object) else None
            start = "".join(fixed_starts([f"/{pattern}"])[:1])
            if pattern and any(covers(pattern, path) for path in self.tree.at_or_under([start])):
                for metric, setting in _metrics(value):
                    yield f"{metric} of {pattern}", setting._replace(folder=start)


def _metrics(table: Value) -> Iterator[tuple[str, Setting]]:
    full = written(table, "100")
    for metric in _METRICS:
        if full and _is_on(full):
            yield metric, full._replace(raw=100)
        elif setting := _read(table, metric):
            yield metric, setting


class _RunnerCoverage(_ScriptCoverage):
    def __init__(self, runner: ScriptSuite) -> None:
        super().__init__("coverage", runner.call, runner.tree, runner.args)
        self.runner = runner

    def config_files(self) -> list[str]:
        return [self.runner.config_path or ""]


class JestCoverage(_RunnerCoverage):
    threshold_setting = "coverageThreshold.global.lines"

    @property
    def measures(self) -> bool:
        given = self.flag("--coverage", "--collectCoverage", "--collect-coverage")
        wanted = given or written(self.runner.config, "collectCoverage")
        return _is_on(wanted) and not self.args.has("--no-coverage")

    @property
    def folder(self) -> str:
        return folder_of(self.runner.config_path or "") or self.call.cwd

    def thresholds(self) -> Iterator[tuple[str, Setting]]:
        if given := self.flag("--coverageThreshold", "--coverage-threshold"):
            for metric, value in re.findall(r'"(\w+)"\s*:\s*(-?[\d.]+)', str(given.raw)):
                yield metric, given._replace(raw=value)
            return
        table = member(self.runner.config, "coverageThreshold")
        yield from _metrics(member(table, "global"))
        yield from self._groups(table)

    def choice_of_files(self) -> list[Setting]:
        names = ("--collectCoverageFrom", "--coveragePathIgnorePatterns")
        found = (self.flag(name, every=True) or self.runner.setting(name) for name in names)
        return list(filter(None, found))


class VitestCoverage(_RunnerCoverage):
    threshold_setting = "coverage.thresholds.lines"

    @property
    def _table(self) -> Value:
        return member(self.runner.settings, "coverage")

    @property
    def measures(self) -> bool:
        given = self.flag("--coverage", "--coverage.enabled")
        wanted = given or written(self._table, "enabled")
        return _is_on(wanted) and not self.args.has("--no-coverage")

    def _stored(self, key: str) -> Setting | None:
        return written(member(self._table, "thresholds"), key)

    def thresholds(self) -> Iterator[tuple[str, Setting]]:
        # Before version 1 the numbers stood directly under `coverage`.
        early = major_version(self.call, self.tree, "vitest") == 0
        table = self._table if early else member(self._table, "thresholds")
        stored, full = dict(_metrics(table)), self.flag("--coverage.thresholds.100")
        for metric in _METRICS:
            given = full._replace(raw=100) if full else self.flag(f"--coverage.thresholds.{metric}")
            if setting := given or stored.get(metric):
                yield metric, setting
        yield from self._groups(table)

    def choice_of_files(self) -> list[Setting]:
        keys = ("include", "exclude")
        found = (self.flag(f"--coverage.{k}", every=True) or written(self._table, k) for k in keys)
        return list(filter(None, found))


class Istanbul(_ScriptCoverage):
    """c8 and nyc."""

    threshold_setting = "--check-coverage, and --lines"

    def __init__(self, call: Call, tree: Tree) -> None:
        valued = built_in("istanbul").launcher[0].valued
        args = Arguments(call.args, valued, stop=True)
        self.subcommand = "".join(args.operands[:1])
        reports = self.subcommand in ("report", "check-coverage")
        super().__init__("coverage", call, tree, Arguments(call.args, valued) if reports else args)

    def config_files(self) -> list[str]:
        own = (".c8rc", ".c8rc.json", *_NYC_FILES[:2]) if self.call.program == "c8" else _NYC_FILES
        named = self.path_option("-c", "--config", "--nycrc-path")
        found = [named or find_up(self.tree, self.call.cwd, own)]
        found += [join(self.call.cwd, "package.json")]
        return [path for path in found if path and path in self.tree]

    @cached_property
    def _configs(self) -> list[Value]:
        found = ((path, read_settings(self.tree, path)) for path in self.config_files())
        return [member(v, self.call.program) if p.endswith("package.json") else v for p, v in found]

    def _stored(self, key: str) -> Setting | None:
        """`per-file` and `perFile` are alike."""
        camel = re.sub(r"-(\w)", lambda match: match[1].upper(), key)
        keys = (camel, re.sub("[A-Z]", lambda match: f"-{match[0].lower()}", key))
        return first(written(config, each) for config in self._configs for each in keys)

    def _setting(self, *flags: str, every: bool = False) -> Setting | None:
        return self.flag(*flags, every=every) or self.stored(flags[0][2:])

    def thresholds(self) -> Iterator[tuple[str, Setting]]:
        full, check = self._setting("--100"), self._setting("--check-coverage")
        if full and _is_on(full) and self.call.program == "c8":
            yield from ((metric, full._replace(raw=100)) for metric in _METRICS)
        elif self.args.has("--no-check-coverage"):
            return
        elif _is_on(check) or self.subcommand == "check-coverage":
            defaults = {"lines": (check or Setting("", 0))._replace(raw=90)}
            for metric in _METRICS:
                if setting := self._setting(f"--{metric}") or defaults.get(metric):
                    yield metric, setting

    def choice_of_files(self) -> list[Setting]:
        flags = (("--include", "-n"), ("--exclude", "-x"))
        return list(filter(None, (self._setting(*each, every=True) for each in flags)))
