"""Calls that look like checks and run nothing, as the audit reports them."""

import pytest

HOOKS = "repos: [{repo: local, hooks: [{id: x, entry: ruff check, language: system}]}]"


@pytest.mark.parametrize(
    ("files", "command", "fix"),
    [
        ({"Makefile": b"src:\n\truff check\n"}, "make src", ".PHONY: src"),
        ({"Makefile": b"lint:\n\truff check\n"}, "make -n lint", "-n"),
        ({".pre-commit-config.yaml": HOOKS}, "pre-commit run", "--all-files"),
        ({"tox.ini": "[testenv]\ncommands = ruff check"}, "tox --notest", "--notest"),
        ({".lintstagedrc": "'*.py': ruff check"}, "npx lint-staged", "--diff"),
    ],
)
def test_a_call_that_runs_nothing(repo, files, command, fix):
    verdict = repo.write({"src/a.py": "", **files}).verdict(command)
    assert (verdict["status"], verdict["cause"]) == ("unenforced", "never-runs")
    assert fix in verdict["fix"]
