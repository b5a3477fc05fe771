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


@pytest.mark.parametrize(
    ("step", "status"),
    [
        ("./gen/check.sh", "unknown"),
        ("bash gen/check.sh", "unknown"),
        ("./gen/other.sh", "unenforced"),
    ],
)
def test_a_missing_script_that_ci_calls_too_may_be_made_at_run_time(repo, step, status):
    assert repo.verdict(step, tool="./gen/check.sh")["status"] == status
