"""A linter that takes Go's package patterns. Its spec tells the rest."""

from functools import cached_property

from harness.tools.base import Answer
from harness.tools.models.go_packages import Packages
from harness.tools.plain_check import PlainCheck


class GoLinter(PlainCheck):
    @cached_property
    def _packages(self) -> Packages:
        default = [] if self.call.handed else ["."]
        return Packages(self.call, self.tree, self.operands or default, self.args.values("-tags"))

    def unreached(self, path: str) -> Answer | None:
        return self._packages.miss(path)
