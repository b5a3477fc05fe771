"""The known tools. A tool's module is imported only when a repository calls it.

Each module has `recognise(call, tree) -> list[Check]`, which gives nothing for a call that checks
nothing (`--version`, `ruff clean`, `go build`) and never raises.
"""

from importlib import import_module

from harness.repo.tree import Tree
from harness.tools.base import Call, Check
from harness.tools.catalogue import PROGRAMS


def recognise(call: Call, tree: Tree) -> list[Check]:
    """The checks that a call makes, without the embedded ones."""
    if call.program not in PROGRAMS:
        return []
    module = import_module(f"harness.tools.models.{PROGRAMS[call.program]}")
    checks: list[Check] = module.recognise(call, tree)
    return checks
