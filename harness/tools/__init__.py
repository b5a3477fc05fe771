"""The known tools. Each is a spec in specs/, and a hard one also has a module in models/.

A model is imported only when a repository calls its tool. The spec names its SpecCheck, as
`black:Black`, or a module with `recognise(call, tree)` if the call must be looked at first. Either
gives no check for a call that checks nothing (`--version`, `go build`), and never raises.
"""

from importlib import import_module

from harness.repo.tree import Tree
from harness.tools.base import Call, Check
from harness.tools.spec_registry import specs


def recognise(call: Call, tree: Tree) -> list[Check]:
    """The checks that a call makes, without the embedded ones. A user's spec goes first."""
    known = specs(tree)
    for spec in known.candidates(call.program, call.args):
        if spec.model:
            module, _, kind = spec.model.partition(":")
            model = import_module(f"harness.tools.models.{module}")
            if kind:
                return list(getattr(model, kind)(spec.id, call, tree).made())
            return [check for check in model.recognise(call, tree) if check.tool not in known.own]
        module, kind = ("suite", "PlainSuite") if spec.test_files else ("check", "PlainCheck")
        plain = getattr(import_module(f"harness.tools.plain_{module}"), kind)
        if made := plain(spec.id, call, tree).made():
            return list(made)
    return []
