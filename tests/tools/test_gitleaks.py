import pytest

from tests.tools.calls import overall, react

FILES = {
    ".gitleaks.toml": "[extend]\nuseDefault = true\n[allowlist]\npaths = ['^fixtures/']",
    "empty.toml": "title = 'x'",
}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("gitleaks version", None),
        ("gitleaks git", "gitleaks fails"),
        ("gitleaks detect --exit-code 0", "gitleaks prints"),
    ],
)
def test_calls(repo, command, expected):
    assert overall(repo, command) == expected


@pytest.mark.parametrize(
    ("command", "path", "rule", "expected"),
    [
        ("gitleaks detect --source /repo", "any/file", None, "fails"),
        ("gitleaks dir src", "any/file", None, "skips"),
        ("gitleaks git", "fixtures/key", None, "skips"),
        ("gitleaks git -c empty.toml", "key", None, "rule-off"),
    ],
)
def test_files_and_rules(repo, command, path, rule, expected):
    assert react(repo.write(FILES), command, path, rule) == expected


def test_a_scan_of_staged_changes_finds_nothing_in_ci(repo):
    command = "gitleaks git --pre-commit --staged"
    assert overall(repo, command) == "gitleaks fails"
    assert overall(repo, command, env={"GITHUB_ACTIONS": "true"}) == "gitleaks skips"
