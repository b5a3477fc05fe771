"""CodeQL, whose analysis writes its findings as SARIF and exits 0."""

from harness.repo.tree import Tree
from harness.tools.base import Answer, Call, Check
from harness.tools.linter import prints


def recognise(call: Call, tree: Tree) -> list[Check]:
    analyses = call.args[:2] == ("database", "analyze") and "--help" not in call.args
    return [Codeql("codeql", call, tree)] if analyses else []


class Codeql(Check):
    def overall(self) -> Answer:
        why = "CodeQL uploads its findings, and they do not fail the job."
        return prints(why, "Require code scanning results in a branch ruleset.")

    def on(self, path: str, rule: str | None) -> Answer:
        return self.overall()
