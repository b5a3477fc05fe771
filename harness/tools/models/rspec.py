"""RSpec."""

import re
from functools import cached_property

from harness.formats.globs import glob
from harness.repo.tree import Tree, join
from harness.tools.arguments import Arguments
from harness.tools.base import FAILS, Answer, Call, Check
from harness.tools.linter import INFORMATION, computed, prints, relative, skips
from harness.tools.suite import Suite
from harness.tools.targets import Targets

_VALUED = """
    -I -r --require -O --options --order --seed --failure-exit-code --error-exit-code -f --format -o
    --out -P --pattern --exclude-pattern -e --example -t --tag --default-path -n
"""


def recognise(call: Call, tree: Tree) -> list[Check]:
    args = Arguments(call.args, _VALUED.split())
    if args.has(*INFORMATION, "-v", "--init", "--dry-run"):
        return []
    return [Rspec("rspec", call, tree, args)]


class Rspec(Suite):
    manifest = "Gemfile"
    looks_like_test = re.compile(r"_spec\.rb$")

    @cached_property
    def _options(self) -> Arguments:
        text = self.tree.read(join(self.call.cwd, ".rspec") or "") or ""
        stored = [word.strip("\"'") for word in re.sub(r"(?m)^\s*#.*", "", text).split()]
        return Arguments([*stored, *self.call.args], _VALUED.split())

    @cached_property
    def targets(self) -> Targets:
        paths = [re.sub(r"(:\d+)+$|\[.*\]$", "", word) for word in self.operands]
        return Targets(self.call, paths, [self._options.value("--default-path") or "spec"])

    def overall(self) -> Answer:
        if self._options.value("--failure-exit-code") == "0":
            return prints("--failure-exit-code 0 makes failures exit 0.", "Remove that option.")
        return computed(self._options, "--failure-exit-code") or FAILS

    def uncollected(self, path: str) -> Answer | None:
        if (miss := self.targets.miss(path)) or self.targets.named(path):
            return miss
        seen = relative(path, self.call.cwd) or path

        def fits(pattern: str | None) -> bool:
            return bool(pattern and glob(f"**/{{{pattern},{pattern}}}").fullmatch(seen))

        wanted = self._options.value("-P", "--pattern") or "*_spec.rb"
        if fits(wanted) and not fits(self._options.value("--exclude-pattern")):
            return None
        why = "RSpec's --pattern or --exclude-pattern leaves this file out."
        return computed(self._options, "-P", "--pattern") or skips(why, "Change the pattern.")
