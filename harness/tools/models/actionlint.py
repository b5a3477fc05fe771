"""actionlint."""

import re

from harness.formats.globs import glob
from harness.repo.tree import Tree
from harness.tools.base import Answer, Call, Check, rule_off, skips
from harness.tools.spec_check import SpecCheck

WORKFLOW = re.compile(r"\.github/workflows/.*\.ya?ml")
_EVERYTHING = {".*", ".+", "."}


def recognise(call: Call, tree: Tree) -> list[Check]:
    words = tuple(re.sub(r"^--?(?=\w)", "--", word) for word in call.args)
    return Actionlint("actionlint", call._replace(args=words), tree).made()


class Actionlint(SpecCheck):
    def outcome(self) -> Answer:
        if _EVERYTHING & set(self.args.values("--ignore")):
            return rule_off("-ignore matches every finding.", "Narrow the -ignore pattern.")
        return super().outcome()

    def miss(self, path: str) -> Answer | None:
        if self.operands or self.call.handed:
            return self.targets.miss(path) or self._ignored(path)
        if WORKFLOW.fullmatch(path):
            return self._ignored(path)
        why = "actionlint checks only .github/workflows."
        return skips(why, "Narrow the constraint's `paths` to the workflows.")

    def _ignored(self, path: str) -> Answer | None:
        for pattern in self.config.sub("paths").data:
            entry = self.config.sub("paths", pattern)
            if _EVERYTHING & set(entry.at("ignore").items("\n")) and glob(pattern).fullmatch(path):
                why = f"Every finding in `{pattern}` is ignored."
                return rule_off(why, f"Narrow the pattern at {entry.place()}.", entry.place())
        return None
