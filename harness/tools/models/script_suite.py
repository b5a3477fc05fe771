"""What jest, vitest and mocha share: a config that may be code, and lists of globs in it."""

from collections.abc import Sequence
from functools import cached_property

from harness.errors import Place
from harness.tools.base import COMPUTED, Answer, skips
from harness.tools.models.javascript import read_settings
from harness.tools.models.javascript.values import Object, Opaque, Value, flatten, member
from harness.tools.paths import find_in
from harness.tools.suite import Suite


class ScriptSuite(Suite):
    @cached_property
    def config_path(self) -> str | None:
        given = self.path_option("-c", "--config")
        names = (*self.config_names, "package.json")
        return find_in(self.tree, self.call.cwd, names) if given is None else given

    @cached_property
    def config(self) -> Value:
        if self.config_path is None:
            return None
        if self.config_path not in self.tree:
            return Opaque(Place(self.config_path))
        value = read_settings(self.tree, self.config_path)
        if self.config_path.endswith("package.json"):
            return member(value, self.tool)
        return unwrap(value)

    def strings(self, value: Value, default: Sequence[str] = ()) -> list[str] | None:
        """None when the list cannot be read."""
        items = flatten(value) if value is not None else list(default)
        return items if all(isinstance(i, str) and COMPUTED not in i for i in items) else None

    def not_collected(self, setting: str) -> Answer:
        own = self.config_path and self.config is not None and not setting.startswith("-")
        why = f"{self.call.program}'s `{setting}` leaves this test file out."
        holder = self.config if self.tool != "vitest" else member(self.config, "test")
        entry = holder.own(setting) if isinstance(holder, Object) else None
        place = entry.place() if entry else Place(self.config_path or "") if own else None
        return skips(why, f"Change `{setting}` so that the file is run.", place)

    def filtered(self) -> Answer:
        if any(COMPUTED in word for word in self.operands):
            return self.unreadable("list of test files")
        why = f"{self.call.program} is given only {' '.join(self.operands[:4])}."
        return skips(why, "Remove the filter, or add the missed tests to it.")


def unwrap(value: Value) -> Value:
    """`defineConfig(x)` and its kin give back `x`."""
    wrappers = (".defineConfig()", ".defineProject()", ".defineWorkspace()")
    wrapped = isinstance(value, Opaque) and value.name.endswith(wrappers) and value.args
    return value.args[0] if wrapped else value
