"""RSpec."""

import re
from functools import cached_property

from harness.formats.globs import glob
from harness.repo.tree import join
from harness.tools.base import Answer, skips
from harness.tools.paths import relative
from harness.tools.settings import computed
from harness.tools.spec_check import SpecCheck
from harness.tools.suite import Suite
from harness.tools.targets import Targets


class Rspec(Suite):
    manifest = "Gemfile"
    looks_like_test = re.compile(r"_spec\.rb$")
    defines_tests = ""

    @cached_property
    def _stored(self) -> SpecCheck:
        """The same call, with the options of .rspec before its own."""
        text = self.tree.read(join(self.call.cwd, ".rspec") or "") or ""
        stored = [word.strip("\"'") for word in re.sub(r"(?m)^\s*#.*", "", text).split()]
        return SpecCheck(self.tool, self.call._replace(args=(*stored, *self.call.args)), self.tree)

    @cached_property
    def targets(self) -> Targets:
        paths = [re.sub(r"(:\d+)+$|\[.*\]$", "", word) for word in self.operands]
        return Targets(self.call, paths, [self._stored.args.value("--default-path") or "spec"])

    def outcome(self) -> Answer:
        return self._stored.outcome()

    def uncollected(self, path: str) -> Answer | None:
        if (miss := self.targets.miss(path)) or self.targets.named(path):
            return miss
        seen = relative(path, self.call.cwd) or path

        def fits(pattern: str | None) -> bool:
            return bool(pattern and glob(f"**/{{{pattern},{pattern}}}").fullmatch(seen))

        wanted = self._stored.args.value("-P", "--pattern") or "*_spec.rb"
        if fits(wanted) and not fits(self._stored.args.value("--exclude-pattern")):
            return None
        why = "RSpec's --pattern or --exclude-pattern leaves this file out."
        return computed(self._stored.args, "-P", "--pattern") or skips(why, "Change the pattern.")
