"""gitleaks, which covers every file unless its allowlist says otherwise."""

import re
from functools import cached_property

from harness.errors import Place
from harness.formats.documents import Document, Key, as_dict, as_list, as_strings, read_toml
from harness.repo.tree import Tree, join
from harness.tools.arguments import Arguments
from harness.tools.base import FAILS, Answer, Call, Check
from harness.tools.linter import INFORMATION, Linter, computed, prints, rule_off, skips, unknown

_VALUED = """
    -c --config -s --source --exit-code -f --report-format -r --report-path -b --baseline-path -l
    --log-level --log-opts -i --gitleaks-ignore-path --enable-rule --max-target-megabytes
    --max-decode-depth --platform
"""


def recognise(call: Call, tree: Tree) -> list[Check]:
    args = Arguments(call.args, _VALUED.split())
    command = args.operands.pop(0) if args.operands else ""
    if command not in ("detect", "protect", "git", "dir", "directory") or args.has(*INFORMATION):
        return []
    return [Gitleaks(call, tree, args, staged=command == "protect")]


class Gitleaks(Linter):
    def __init__(self, call: Call, tree: Tree, args: Arguments, staged: bool) -> None:
        # Its hook is given no file names, and it would not use them.
        super().__init__("gitleaks", call._replace(handed=None), tree, args)
        self._staged = staged or args.has("--staged", "--pre-commit")

    @property
    def operands(self) -> list[str]:
        """An absolute path is taken for the repository, as a container sees it."""
        given = self.args.operands + self.args.values("-s", "--source")
        return [path for path in given if not re.match(r"/(?!/)", path)]

    @cached_property
    def _config(self) -> Document | None:
        name = self.args.value("-c", "--config") or self.call.env.get("GITLEAKS_CONFIG")
        return read_toml(self.tree, join(self.call.cwd, name or ".gitleaks.toml") or "")

    def overall(self) -> Answer:
        if self.args.value("--exit-code") == "0":
            return prints("--exit-code 0 makes leaks exit 0.", "Remove --exit-code 0.")
        if self._staged and self.call.env.get("GITHUB_ACTIONS") == "true":
            why = "This call scans only uncommitted changes, and a checkout has none."
            return skips(why, "Run `gitleaks git` or `gitleaks dir` in CI.")
        config = self._config
        if config and not config.get("rules") and not any(as_dict(config.get("extend")).values()):
            why = f"{config.path} replaces the default rules and has none of its own."
            return rule_off(why, "Add `[extend]` with `useDefault = true`.", Place(config.path))
        return computed(self.args, "--exit-code") or FAILS

    def miss(self, path: str) -> Answer | None:
        if (miss := super().miss(path)) or (config := self._config) is None:
            return miss
        count = len(as_list(config.get("allowlists")))
        lists: list[tuple[Key, ...]] = [("allowlist",), *(("allowlists", n) for n in range(count))]
        for keys in lists:
            if config.get(*keys, "targetRules") or config.get(*keys, "condition") == "AND":
                continue
            for index, pattern in enumerate(as_strings(config.get(*keys, "paths"))):
                try:
                    if not re.search(pattern, path):
                        continue
                    answer, why = skips, f"The allowlist holds `{pattern}`."
                except re.error:
                    answer, why = unknown, f"The audit cannot read the pattern `{pattern}`."
                place = config.place(*keys, "paths", index)
                return answer(why, f"Remove the pattern at {place}.", place)
        return None
