"""A step's `with:` values, read as the action behind it reads them."""

import shlex
from collections.abc import Mapping

from harness.tools.base import COMPUTED
from harness.trace.context import Context


class Inputs:
    """Names are given with hyphens; the same name with underscores is accepted too."""

    def __init__(self, context: Context, values: Mapping[str, str]) -> None:
        self._context = context
        self._values = {key.replace("_", "-"): value.strip() for key, value in values.items()}

    def text(self, *names: str, default: str = "") -> str:
        """The first of these that is given. An empty value counts, as it does on GitHub."""
        given = [self._values[name] for name in names if name in self._values]
        return next(filter(None, given), "" if given else default)

    def words(self, *names: str, default: str = "") -> list[str]:
        text = self.text(*names, default=default)
        try:
            return shlex.split(text)
        except ValueError:
            return text.split()

    def lines(self, name: str, default: str = "") -> list[str]:
        return [line.strip() for line in self.text(name, default=default).split("\n") if line]

    def on(self, name: str, default: bool = False) -> bool:
        value = self.text(name).lower()
        if COMPUTED in value:
            return self._context.choose(f"the input `{name}` is true")
        return value not in ("false", "0", "no", "off") if value else default

    def option(self, flag: str, *names: str) -> list[str]:
        """`flag value`, when the input is set."""
        return [flag, value] if (value := self.text(*names)) else []

    def flag(self, flag: str, name: str) -> list[str]:
        return [flag] if self.on(name) else []

    def context(self, version: str = "version") -> Context:
        """The context in the action's working folder, with the version that it pins."""
        folder = self.text("working-directory", "workdir", "work-dir", "working-dir")
        pinned = self.text(version).lstrip("v=")
        exact = pinned[:1].isdigit() and COMPUTED not in pinned
        return self._context.cd(folder or ".").but(version=pinned if exact else "")
