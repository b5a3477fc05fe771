"""Coverage as a check of its own, whichever program measures it."""

from harness.repo.tree import Tree
from harness.tools.base import Call, Check
from harness.tools.linter import unless


def recognise(call: Call, tree: Tree) -> list[Check]:
    if call.program == "coverage":
        from harness.tools.models.coverage.python import CoveragePy

        report = CoveragePy("coverage", call, tree)
        return unless(report) if report.command else []
    from harness.tools.models.coverage.javascript import Istanbul

    check = Istanbul(call, tree)
    return unless(check) if check.subcommand not in ("", "merge", "instrument") else []
