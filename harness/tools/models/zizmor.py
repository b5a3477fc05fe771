"""zizmor. A rule is an audit's name, and is answered when the config turns it off."""

from harness.formats.documents import as_strings, read_yaml
from harness.repo.tree import Tree
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.base import FAILS, Answer, Call, Check
from harness.tools.linter import INFORMATION, Linter, computed, find_in, prints, rule_off, skips

_VALUED = """
    --format --persona --min-severity --min-confidence -c --config --gh-token --gh-hostname --color
    --collect --cache-dir
"""
_INPUT = lazy(r"(^|/)(\.github/workflows/[^/]*|action|dependabot)\.ya?ml$")
_CONFIGS = (".github/zizmor.yml", ".github/zizmor.yaml", "zizmor.yml", "zizmor.yaml")


def recognise(call: Call, tree: Tree) -> list[Check]:
    args = Arguments(call.args, _VALUED.split())
    return [] if args.has(*INFORMATION, "-V") else [Zizmor("zizmor", call, tree, args)]


class Zizmor(Linter):
    status = 14

    def overall(self) -> Answer:
        if self.args.has("--no-exit-codes"):
            return prints("--no-exit-codes makes findings exit 0.", "Remove --no-exit-codes.")
        if self.args.value("--format") == "sarif":
            fix = "Use another format; in the action, set `advanced-security: false`."
            return prints("zizmor exits 0 whatever it finds when it writes SARIF.", fix)
        return computed(self.args, "--format") or FAILS

    def miss(self, path: str) -> Answer | None:
        if _INPUT.search(path):
            return super().miss(path)
        why = "zizmor checks only workflows, actions and Dependabot's settings."
        return skips(why, "Narrow the constraint's `paths` to those.")

    def rule(self, path: str, rule: str) -> Answer:
        file = self.path_option("-c", "--config") or find_in(self.tree, "", _CONFIGS)
        if not self.args.has("--no-config") and (config := read_yaml(self.tree, file or "")):
            ignored = path.rpartition("/")[2] in as_strings(config.get("rules", rule, "ignore"))
            if ignored or config.get("rules", rule, "disable"):
                place = config.place("rules", rule)
                return rule_off(f"`{rule}` is turned off.", f"Remove the entry at {place}.", place)
        return super().rule(path, rule)
