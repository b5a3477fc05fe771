import pytest

from tests.tools.calls import overall, react

FILES = {".github/actionlint.yaml": "paths: {'**/old.yml': {ignore: ['.*']}}"}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("actionlint -version", None),
        ("actionlint -color", "actionlint fails"),
        ("actionlint -ignore .*", "actionlint rule-off"),
    ],
)
def test_calls(repo, command, expected):
    assert overall(repo, command) == expected


@pytest.mark.parametrize(
    ("command", "path", "rule", "expected"),
    [
        ("actionlint -shellcheck ''", ".github/workflows/ci.yml", None, "fails"),
        ("actionlint", ".github/workflows/old.yml", None, "rule-off"),
        ("actionlint", "mkdocs.yml", None, "skips"),
    ],
)
def test_files_and_rules(repo, command, path, rule, expected):
    assert react(repo.write(FILES), command, path, rule) == expected
