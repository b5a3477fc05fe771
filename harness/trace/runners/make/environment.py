"""The environment that make gives a recipe."""

import re
from collections.abc import Mapping

from harness.trace.runners.make.reader import Makefile
from harness.trace.runners.make.variables import Variable


class Environment:
    """What is the same for every recipe is worked out once, since a makefile may have thousands."""

    def __init__(self, makefile: Makefile) -> None:
        variables = makefile.variables
        self.assignments = variables.assignments  # one more global one puts this out of date
        self._fixed = dict(makefile.context.env)
        self._varying: list[str] = []
        self._made_of: dict[str, list[str]] = {}  # for a name, the fixed values that use it
        with variables.scope({}, alone=True):
            for name, value in variables.values.maps[-1].items():
                if not _exports(makefile, name, value):
                    continue
                if (constant := variables.constant(name)) is None:
                    self._varying.append(name)
                    continue
                self._fixed[name], parts = constant
                for part in parts - {name}:
                    self._made_of.setdefault(part, []).append(name)

    def for_recipe(self, makefile: Makefile) -> Mapping[str, str]:
        values = makefile.variables.values
        local = [name for scope in values.maps[:-1] for name in scope]
        touched = (user for name in local for user in self._made_of.get(name, ()))
        names = dict.fromkeys([*self._varying, *touched, *local])
        exported = [name for name in names if _exports(makefile, name, values[name])]
        own = {name: makefile.variables.get(name) for name in exported}
        return self._fixed | own if own else self._fixed


def _exports(makefile: Makefile, name: str, value: Variable) -> bool:
    exported, env = makefile.exported, makefile.context.env
    everything = exported.get("") or ".EXPORT_ALL_VARIABLES" in makefile.rules
    if not name.isidentifier() or (everything and re.search(r"\$[({]?\d", value.text)):
        return False  # a function, which only `$(call ...)` can expand
    own = value.origin in ("file", "override") and bool(name in env or everything)
    return name == "MAKEFLAGS" or exported.get(name, own or value.origin == "command line")
