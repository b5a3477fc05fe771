from harness.errors import Place
from harness.propose.context import in_own_file
from harness.records.constraints import Constraint


def test_an_entry_of_harness_md_loses_what_a_file_cannot_say():
    entry = Constraint("a", "A.", "agent", Place("HARNESS.md", 9), scope=("often",), tool="by eye")
    own = in_own_file(entry)
    assert (own.place, own.scope, own.tool) == (Place("constraints/a.yaml"), ("pr",), "")
    assert in_own_file(own._replace(tool="mypy")).tool == "mypy"
