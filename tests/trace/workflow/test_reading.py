"""A workflow that GitHub will not start enforces nothing. actionlint must reject each one too."""

import subprocess

import pytest

from tests.rigs.act import program

CI = ".github/workflows/ci.yml"
RULE = "rule: It passes ruff.\nenforcement: deterministic\ntool: ruff-check\n"
GOOD = """\
on: pull_request
jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: ruff check .
"""
CALL = "  other:\n    uses: acme/shared/.github/workflows/a.yml@v1\n"


@pytest.mark.parametrize(
    ("added", "line", "said"),
    [
        ("        name: a\n        name: b\n", 9, "'name' is written twice"),
        ("      - {run: echo, uses: actions/checkout@v7}\n", 8, "both 'run' and 'uses'"),
        (f"{CALL}    continue-on-error: true\n", 10, "cannot have 'continue-on-error'"),
        (f"{CALL}    timeout-minutes: 5\n", 10, "cannot have 'timeout-minutes'"),
        (f"{CALL}    env: {{A: b}}\n", 10, "cannot have 'env'"),
    ],
)
def test_it_is_unknown_and_to_break_it_so_is_a_weakening(repo, added, line, said):
    repo.commit({CI: GOOD, "a.py": "", "constraints/lint.yaml": RULE})
    repo.write({CI: GOOD + added})
    assert subprocess.run(
        [program("actionlint"), CI], cwd=repo.root, capture_output=True
    ).returncode
    [verdict] = repo.harness("audit", "--format", "json").json["constraints"]
    assert verdict["status"] == "unknown"
    assert f"{CI}:{line}" in verdict["why"] and said in verdict["why"]
    assert repo.harness("audit", "--base", "HEAD").code == 1
