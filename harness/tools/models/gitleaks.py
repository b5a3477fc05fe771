"""gitleaks, which covers every file unless its allowlist says otherwise."""

import re
from functools import cached_property

from harness.errors import Place
from harness.formats.documents import as_dict, as_strings, read_toml
from harness.repo.tree import Tree, join
from harness.tools.base import FAILS, Answer, Call, Check, rule_off, skips, unknown
from harness.tools.settings import Section, section_of
from harness.tools.spec_check import SpecCheck


def recognise(call: Call, tree: Tree) -> list[Check]:
    # Its hook is given no file names, and it would not use them.
    return Gitleaks("gitleaks", call._replace(handed=None), tree).made()


class Gitleaks(SpecCheck):
    @cached_property
    def operands(self) -> list[str]:
        """An absolute path is taken for the repository, as a container sees it."""
        given = super().operands + self.args.values("-s", "--source")
        return [path for path in given if not re.match(r"/(?!/)", path)]

    @cached_property
    def config(self) -> Section:
        name = self.args.value("-c", "--config") or self.call.env.get("GITLEAKS_CONFIG")
        path = join(self.call.cwd, name or self.spec.configs[0])
        return section_of(read_toml(self.tree, path or ""))

    def outcome(self) -> Answer:
        if (told := super().outcome()) != FAILS:
            return told
        staged = self.subcommand == ["protect"] or self.args.has("--staged", "--pre-commit")
        if staged and self.call.env.get("GITHUB_ACTIONS") == "true":
            why = "This call scans only uncommitted changes, and a checkout has none."
            return skips(why, "Run `gitleaks git` or `gitleaks dir` in CI.")
        config = self.config.document
        if config and not config.get("rules") and not any(as_dict(config.get("extend")).values()):
            why = f"{config.path} replaces the default rules and has none of its own."
            return rule_off(why, "Add `[extend]` with `useDefault = true`.", Place(config.path))
        return FAILS

    def miss(self, path: str) -> Answer | None:
        if miss := super().miss(path):
            return miss
        for allowlist in (self.config.sub("allowlist"), *self.config.each("allowlists")):
            if allowlist.data.get("targetRules") or allowlist.data.get("condition") == "AND":
                continue
            paths = allowlist.at("paths")
            for index, pattern in enumerate(as_strings(paths.raw)):
                try:
                    if not re.search(pattern, path):
                        continue
                    answer, why = skips, f"The allowlist holds `{pattern}`."
                except re.error:
                    answer, why = unknown, f"The audit cannot read the pattern `{pattern}`."
                place = allowlist.at("paths", index).place()
                return answer(why, paths.removal(pattern, f"Remove the pattern at {place}."), place)
        return None
