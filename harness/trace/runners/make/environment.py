"""The variables that make exports to a recipe."""

import re

from harness.trace.runners.make.reader import Makefile
from harness.trace.runners.make.variables import Variable


class Environment:
    """What is the same for every recipe is worked out once, since a makefile may have thousands."""

    def __init__(self, makefile: Makefile) -> None:
        self._makefile = makefile
        self._variables = makefile.variables
        self._seen = -1  # how many global assignments there had been
        self._fixed: dict[str, str] = {}
        self._varying: list[str] = []

    def current(self) -> dict[str, str]:
        *scopes, everywhere = self._variables.values.maps
        if self._seen != self._variables.assignments:
            self._seen, self._fixed, self._varying = self._variables.assignments, {}, []
            for name, value in everywhere.items():
                if not self._exports(name, value):
                    continue
                if value.recursive and "$" in value.text:
                    self._varying.append(name)
                else:
                    self._fixed[name] = value.text
        values = self._variables.values
        names = [*self._varying, *(name for scope in scopes for name in scope)]
        exported = [name for name in names if self._exports(name, values[name])]
        return self._fixed | {name: self._variables.get(name) for name in exported}

    def _exports(self, name: str, value: Variable) -> bool:
        exported, env = self._makefile.exported, self._makefile.context.env
        everything = exported.get("") or ".EXPORT_ALL_VARIABLES" in self._makefile.rules
        if not name.isidentifier() or (everything and re.search(r"\$[({]?\d", value.text)):
            return False  # a function, which only `$(call ...)` can expand
        own = value.origin in ("file", "override") and bool(name in env or everything)
        return name == "MAKEFLAGS" or exported.get(name, own or value.origin == "command line")
