import pytest

from harness.gc.decisions import asks_for_decision
from harness.records.gc_rules import GcRule
from harness.records.gc_runs import Reported

RULE = GcRule("dead", "No dead code.")
SUPPORTING = """tests/a.py src/a_test.go web/a.spec.ts pkg/__tests__/a.js conftest.py docs/conf.py
docs_src/a.py examples/x/README.md benchmarks/a.py benches/a.rs src/fixtures/a.py playground/a.js"""
MAIN = "src/a.py src/contest/a.py src/latest.py AGENTS.md docs/guide.md pyproject.toml"


def test_only_the_product_and_its_manual_ask_for_a_decision(repo):
    findings = [
        Reported("dead", path, 1, "unused", "g1") for path in f"{SUPPORTING} {MAIN}".split()
    ]
    asking = [each.file for each in findings if asks_for_decision(each, RULE, repo.tree())]
    assert asking == MAIN.split()
    assert asks_for_decision(findings[0], RULE._replace(paths=("tests/",)), repo.tree())


@pytest.mark.parametrize(
    ("output", "asks"),
    [
        ("Unused files (1)\ntests/a.js", False),
        ("helper  ./tests/a.js:3:1\nmain  src/a.js:1:1", True),
        ("tests/a.js\n... and 3 more lines", True),
        ("left-pad 1.0 -> 2.0", True),
    ],
)
def test_output_with_no_places_goes_by_the_files_that_it_names(repo, output, asks):
    tree = repo.write({"tests/a.js": "", "src/a.js": ""}).tree()
    finding = Reported("dead", *RULE.place, f"Its command failed.\n{output}", "g1")
    assert asks_for_decision(finding, RULE, tree) is asks
