"""ESLint, and `next lint`. Configs are read only when a question needs them."""

import re
from functools import cached_property
from typing import TYPE_CHECKING

from harness.errors import Place
from harness.formats.remedy import RemoveFlag
from harness.repo.tree import Tree
from harness.text.regex import lazy
from harness.tools.base import COMPUTED, FAILS, Answer, Call, Check, prints
from harness.tools.linter import Linter, unless
from harness.tools.models.eslint.command import FLAT_NAMES, LEGACY_NAMES, warning
from harness.tools.models.node import as_braces
from harness.tools.paths import find_up
from harness.tools.settings import computed

if TYPE_CHECKING:
    from harness.tools.models.eslint.run import Run

_NEXT_FOLDERS = ("app", "pages", "components", "lib", "src")
_MAY_ERR = lazy(r"""error|:\s*\[?\s*2\b|extends|recommended|\bimport\b|require\(""", re.I)


def recognise(call: Call, tree: Tree) -> list[Check]:
    if call.program == "next" and call.args[:1] != ("lint",):
        return []
    check = Eslint("eslint", call._replace(args=call.args[call.program == "next" :]), tree)
    return unless(check, "-v", "--init", "--env-info", "--print-config", "--inspect-config")


class Eslint(Linter):
    @property
    def operands(self) -> list[str]:
        if self.call.program == "next":
            return self.args.values("-d", "--dir", "--file") or list(_NEXT_FOLDERS)
        return as_braces(super().operands)

    @cached_property
    def _run(self) -> "Run":
        from harness.tools.models.eslint.run import Run

        return Run(self)

    def outcome(self) -> Answer:
        if self.args.has("--suppress-all"):
            return prints("--suppress-all accepts every violation.", RemoveFlag("--suppress-all"))
        if COMPUTED in self.call.cwd or self.args.has("--rule", "-c", "--config"):
            return FAILS
        # Nearly every config names an error or a preset, and then need not be parsed here.
        names = FLAT_NAMES + LEGACY_NAMES
        path = find_up(self.tree, self.call.cwd, names)
        if path is None or _MAY_ERR.search(text := self.tree.read(path) or ""):
            return FAILS
        nested = (file for file in self.tree.under(self.call.cwd) if file.endswith(names))
        if not re.search(r"warn|:\s*\[?\s*1\b", text) or set(nested) - {path}:
            return FAILS
        return warning(self.args, "Every rule in the config", Place(path))

    def miss(self, path: str) -> Answer | None:
        return super().miss(path) or self.absent("-c", "--config") or self._run.miss(path)

    def judge(self, path: str, rule: str | None) -> Answer:
        if self.args.has("--suppress-all"):
            return self.outcome()
        return computed(self.args, "--rule") or self._run.judge(path, rule)

    def rules(self, path: str) -> dict[str, bool]:
        return self._run.rules(path)

    def assumptions(self, rules: tuple[str, ...]) -> list[str]:
        if COMPUTED in self.call.cwd or self._run.versions.eslint:
            return []
        return ["ESLint's version is not pinned; one that reads this config format is assumed."]
