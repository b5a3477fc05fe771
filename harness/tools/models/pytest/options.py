"""pytest's options, from the command line, `addopts` and the environment alike."""

import shlex
from functools import cached_property

from harness.formats.documents import as_strings
from harness.formats.remedy import RemoveText
from harness.tools.arguments import Arguments, clustered
from harness.tools.base import cached_method
from harness.tools.settings import Section, Setting
from harness.tools.suite import Suite


class PytestOptions(Suite):
    @cached_property
    def config(self) -> Section:
        if flag := super().flag("-c", "--config-file"):
            found = Section() if flag.value == "/dev/null" else self.read_named(flag)
        else:
            paths = [word.partition("::")[0] for word in self.operands]
            found = self.nearest_config(self.common_folder(paths))
        if not found.document:
            return Section(folder=self.call.cwd)
        for keys in (("tool", "pytest"), ("pytest",), ("tool:pytest",), ("ini_options",)):
            found = inner if (inner := found.sub(*keys)).data else found
        return found

    def _ini(self, name: str, arguments: Arguments) -> Setting | None:
        for override in reversed(arguments.values("-o", "--override-ini")):
            if override.startswith(f"{name}="):
                return Setting(f"-o {name}", override.partition("=")[2], self.config.folder)
        return self.config.get(name)

    @cached_method
    def stored(self, *keys: str) -> Setting | None:
        return self._ini(keys[-1], self.all_args)

    @cached_method
    def listed(self, name: str) -> list[str]:
        """The words of a stored setting."""
        setting = self.stored(name)
        return _split(setting.value) if setting else []

    @cached_property
    def _added(self) -> list[tuple[Setting, list[str]]]:
        """The words that addopts and the environment put ahead of the command line's."""
        from_env = Setting("PYTEST_ADDOPTS", self.call.env.get("PYTEST_ADDOPTS", ""))
        settings = filter(None, (self._ini("addopts", self.args), from_env))
        return [(setting, _split(setting.raw)) for setting in settings]

    @cached_property
    def all_args(self) -> Arguments:
        typed = [word for _, added in self._added for word in added] + list(self.call.args)
        # --cov takes a value only when one follows.
        pairs = zip(typed, [*typed[1:], "-"], strict=False)
        typed = [
            "--cov=" if word == "--cov" and after[:1] == "-" else word for word, after in pairs
        ]
        return clustered(typed, self.spec.takes_value)

    @cached_method
    def given(self, flag: str, value: str = "") -> Setting:
        """The option, at the line where it was written."""
        typed = (flag, value or None) in self.args.options
        for setting, added in () if typed else self._added:
            joined = next((w for w in added if w in (f"{flag}={value}", flag + value)), "")
            if setting.document and (joined or {flag, value or flag} <= set(added)):
                at = setting.document.place(*setting.keys, containing=joined or value or flag)
                written = RemoveText(at, joined or f"{flag} {value}")
                return Setting(flag, value or True, self.call.cwd, written=written)
        return Setting(flag, value or True, self.call.cwd)

    def flag(self, *flags: str, every: bool = False) -> Setting | None:
        for name, value in reversed(self.all_args.options):
            if name in flags:
                last = self.given(name, value or "")
                return last._replace(raw=self.all_args.values(*flags) or True) if every else last
        return None


def _split(value: object) -> list[str]:
    if not isinstance(value, str):
        return as_strings(value)
    try:
        return shlex.split(value)
    except ValueError:
        return value.split()
