"""ESLint, and `next lint`. Configs are read only when a question needs them."""

import re
from functools import cached_property
from typing import TYPE_CHECKING

from harness.errors import Place
from harness.repo.tree import Tree
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED, FAILS, Answer, Call, Check, prints
from harness.tools.linter import INFORMATION, Linter
from harness.tools.models.node import as_braces
from harness.tools.paths import find_up
from harness.tools.settings import computed

if TYPE_CHECKING:
    from harness.tools.models.eslint.run import Run

FLAT_NAMES = tuple(f"eslint.config.{end}" for end in ("js", "mjs", "cjs", "ts", "mts", "cts"))
LEGACY_NAMES = tuple(f".eslintrc{end}" for end in (".js", ".cjs", ".yaml", ".yml", ".json", ""))
_VALUED = """
    -c --config --env --ext --global --parser --parser-options --plugin --rule --rulesdir --fix-type
    --resolve-plugins-relative-to --ignore-path --ignore-pattern --stdin-filename --max-warnings -o
    --output-file -f --format --cache-file --cache-location --cache-strategy --flag --concurrency
    --report-unused-disable-directives-severity --report-unused-inline-configs --suppress-rule
    --suppressions-location -d --dir --file
"""
_NO_CHECK = (*INFORMATION, "-v", "--init", "--env-info", "--print-config", "--inspect-config")
_NEXT_FOLDERS = ("app", "pages", "components", "lib", "src")
_MAY_ERR = lazy(r"""error|:\s*\[?\s*2\b|extends|recommended|\bimport\b|require\(""", re.I)


def recognise(call: Call, tree: Tree) -> list[Check]:
    if call.program == "next" and call.args[:1] != ("lint",):
        return []
    args = Arguments(call.args[call.program == "next" :], _VALUED.split())
    return [] if args.has(*_NO_CHECK) else [Eslint("eslint", call, tree, args)]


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

    def overall(self) -> Answer:
        if self.args.has("--suppress-all"):
            return prints("--suppress-all accepts every violation.", "Remove --suppress-all.")
        if COMPUTED in self.call.cwd or self.args.has("--rule", "-c", "--config"):
            return FAILS
        # Nearly every config names an error or a preset, and then need not be parsed here.
        path = find_up(self.tree, self.call.cwd, FLAT_NAMES + LEGACY_NAMES)
        if path is None or _MAY_ERR.search(text := self.tree.read(path) or ""):
            return FAILS
        nested = (
            f for f in self.tree.under(self.call.cwd) if f.endswith(FLAT_NAMES + LEGACY_NAMES)
        )
        if not re.search(r"warn|:\s*\[?\s*1\b", text) or set(nested) - {path}:
            return FAILS
        return self.warning("Every rule in the config", Place(path))

    def warning(self, subject: str, place: Place | None) -> Answer:
        """What a finding does when it is only a warning."""
        limit = self.args.value("--max-warnings")
        if limit == "0":
            return FAILS
        allowed = f"allows {limit} warnings" if limit and limit != "-1" else "sets no warning limit"
        why = f"{subject} is only a warning, and the call {allowed}."
        fix = 'Set the level to "error", or pass --max-warnings 0.'
        return computed(self.args, "--max-warnings") or prints(why, fix, place)

    def miss(self, path: str) -> Answer | None:
        return super().miss(path) or self.absent("-c", "--config") or self._run.miss(path)

    def react(self, path: str, rule: str | None) -> Answer:
        if self.args.has("--suppress-all"):
            return self.overall()
        return computed(self.args, "--rule") or self._run.react(path, rule)

    def assumptions(self, rules: tuple[str, ...]) -> list[str]:
        if COMPUTED in self.call.cwd or self._run.versions.eslint:
            return []
        return ["ESLint's version is not pinned; one that reads this config format is assumed."]
