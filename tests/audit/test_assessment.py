"""A `tool` that stands for several checks, or for none that can be read."""

import pytest

BOTH = "ruff check . && mypy ."


@pytest.mark.parametrize(
    ("rules", "status"),
    [(["T201"], "enforced"), (["T201", "arg-type"], "enforced"), (["B006"], "unenforced")],
)
def test_a_rule_belongs_to_the_tool_that_enforces_it(repo, rules, status):
    repo.write({"a.py": "", "ruff.toml": 'lint.select = ["T201"]'})
    assert repo.verdict(BOTH, tool=BOTH, rules=rules)["status"] == status


def test_an_unreadable_config_leaves_every_file_in_doubt(repo):
    repo.write({"a.py": "", "b.py": "", "ruff.toml": "[lint"})
    assert repo.verdict("ruff check .")["status"] == "unknown"
