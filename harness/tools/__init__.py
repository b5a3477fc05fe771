"""The known tools. Each is a spec in specs/, and a hard one also has a module in models/.

A model is imported only when a repository calls its tool. It has `recognise(call, tree)`, which
gives no check for a call that checks nothing (`--version`, `go build`) and never raises.
"""

from importlib import import_module

from harness.repo.tree import Tree
from harness.tools.base import Call, Check
from harness.tools.spec_registry import specs


def recognise(call: Call, tree: Tree) -> list[Check]:
    """The checks that a call makes, without the embedded ones. A user's spec goes first."""
    known = specs(tree)
    for spec in known.find("tool", call.program):
        if spec.model:
            found = import_module(f"harness.tools.models.{spec.model}").recognise(call, tree)
            return [check for check in found if check.tool not in known.own]
        if made := import_module("harness.tools.spec_check").SpecCheck(spec.id, call, tree).made():
            return list(made)
    return []
