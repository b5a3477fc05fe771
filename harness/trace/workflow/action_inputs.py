"""A step's `with:` values, read as the action behind it reads them."""

import re
import shlex
from collections.abc import Mapping

from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.trace.context import Context

_CD = lazy(r"^cd \{([\w|-]+)\} && ")
_PLACEHOLDER = lazy(
    r"\{(?:(?P<fixed>[^\w\s{}][^\s{}]*) (?:(?P<form>if|each) )?)?"
    r"(?P<names>[\w|-]+)(?P<commas>,)?(?:(?P<colon>:)?=(?P<default>[^{}]*))?\}"
)


def _split(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError:
        return text.split()


class Inputs:
    """Names are given with hyphens; the same name with underscores is accepted too."""

    def __init__(self, context: Context, values: Mapping[str, str]) -> None:
        self._context = context
        self._values = {key.replace("_", "-"): value.strip() for key, value in values.items()}

    def text(self, *names: str, default: str = "") -> str:
        """The first of these that is given. An empty value counts, as it does on GitHub."""
        given = [self._values[name] for name in names if name in self._values]
        return next(filter(None, given), "" if given else default)

    def words(self, name: str) -> list[str]:
        return _split(self.text(name))

    def lines(self, name: str, default: str = "") -> list[str]:
        return [line.strip() for line in self.text(name, default=default).split("\n") if line]

    def on(self, name: str, default: bool = False) -> bool:
        value = self.text(name).lower()
        if COMPUTED in value:
            return self._context.choose(f"the input `{name}` is true")
        return value not in ("false", "0", "no", "off") if value else default

    def command(self, template: str) -> list[str]:
        """The words of a spec's command line for an action. docs/own-tools.md has the forms."""
        return _split(_PLACEHOLDER.sub(self._filled, _CD.sub("", template)))

    def _filled(self, found: re.Match[str]) -> str:
        fixed, form, default = found["fixed"], found["form"], found["default"] or ""
        names = found["names"].replace("_", "-").lower().split("|")
        if form == "if":
            return fixed if self.on(names[0], default == "true") else ""
        text = self.text(*names, default=default) or default * bool(found["colon"])
        if fixed and not form:
            return shlex.join([fixed, text]) if text else ""
        words = _split(text.replace(",", " ") if found["commas"] else text)
        return shlex.join(f"{fixed}={word}" if fixed else word for word in words)

    def context(self, folder: str, version: str = "version") -> Context:
        """The context in the action's working folder, with the version that it pins."""
        pinned = self.text(version).lstrip("v=")
        exact = pinned[:1].isdigit() and COMPUTED not in pinned
        return self._context.cd(folder or ".").but(version=pinned if exact else "")

    @property
    def folder(self) -> str:
        return self.text("working-directory", "workdir", "work-dir", "working-dir")

    def run(self, template: str, version: str = "version") -> int:
        """Run a spec's command line. An empty one stands for an action that checks nothing."""
        moves = _CD.match(template)
        folder = self.text(*moves[1].replace("_", "-").lower().split("|")) if moves else ""
        return self.context(folder, version).run(self.command(template))
