"""What `init` cannot do from a clone: the repository's settings and secrets."""

from collections.abc import Iterator, Sequence

from harness.audit.assessment import Spot
from harness.audit.run import assessor_for
from harness.audit.wants import Want
from harness.records.constraint_files import load_constraints
from harness.repo.tree import Tree
from harness.setup.doctor.installed import Installed
from harness.setup.doctor.settings import SETTINGS
from harness.tools.spec_registry import specs

_STYLE_TOOLS = ("prettier", "biome", "markdownlint", "yamllint")


def settings_needed(tree: Tree) -> Iterator[str]:
    installed = Installed(tree)
    for setting in SETTINGS:
        if setting.advice and setting.needed(installed):
            yield f"{'Optional: ' * setting.optional}{setting.advice(installed)}"


def style_checks(tree: Tree, written: Sequence[str]) -> list[str]:
    """The repository's formatters that will judge these files, by settings we cannot follow."""
    assessor = assessor_for(tree)
    return [
        each.tool
        for each in load_constraints(tree)
        if each.tool in _STYLE_TOOLS
        and any(
            not assessor.cell(Spot(Want("tool", each.tool), None, path), each).seen
            for path in filter(specs(tree)[each.tool].handles, written)
        )
    ]
