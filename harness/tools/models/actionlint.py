"""actionlint."""

import re

from harness.formats.documents import as_dict, as_strings, read_yaml
from harness.formats.globs import glob
from harness.repo.tree import Tree
from harness.tools.arguments import Arguments
from harness.tools.base import Answer, Call, Check
from harness.tools.linter import Linter, find_in, rule_off, skips

WORKFLOW = re.compile(r"\.github/workflows/.*\.ya?ml")
_VALUED = ("--ignore", "--shellcheck", "--pyflakes", "--format", "--config-file")
_EVERYTHING = {".*", ".+", "."}


def recognise(call: Call, tree: Tree) -> list[Check]:
    args = Arguments([re.sub(r"^--?(?=\w)", "--", word) for word in call.args], _VALUED)
    if args.has("--h", "--help", "--version", "--init-config"):
        return []
    return [Actionlint("actionlint", call, tree, args)]


class Actionlint(Linter):
    quiet = True

    def overall(self) -> Answer:
        if _EVERYTHING & set(self.args.values("--ignore")):
            return rule_off("-ignore matches every finding.", "Narrow the -ignore pattern.")
        return super().overall()

    def miss(self, path: str) -> Answer | None:
        if self.operands or self.call.handed:
            return super().miss(path) or self._ignored(path)
        if WORKFLOW.fullmatch(path):
            return self._ignored(path)
        why = "actionlint checks only .github/workflows."
        return skips(why, "Narrow the constraint's `paths` to the workflows.")

    def _ignored(self, path: str) -> Answer | None:
        usual = find_in(self.tree, ".github", ("actionlint.yaml", "actionlint.yml"))
        config = read_yaml(self.tree, self.path_option("--config-file") or usual or "")
        for pattern, settings in as_dict(config.get("paths") if config else None).items():
            silenced = _EVERYTHING & set(as_strings(as_dict(settings).get("ignore")))
            if config and silenced and glob(str(pattern)).fullmatch(path):
                place = config.place("paths", pattern)
                why = f"Every finding in `{pattern}` is ignored."
                return rule_off(why, f"Narrow the pattern at {place}.", place)
        return None
