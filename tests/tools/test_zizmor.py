import pytest

from tests.tools.calls import overall, react

FILES = {"zizmor.yml": "rules: {artipacked: {ignore: [old.yml, 'ci.yml:3']}}"}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("zizmor .", "zizmor fails"),
        ("zizmor --format sarif .", "zizmor prints"),
        ("zizmor --no-exit-codes .", "zizmor prints"),
    ],
)
def test_calls(repo, command, expected):
    assert overall(repo, command) == expected


@pytest.mark.parametrize(
    ("command", "path", "rule", "expected"),
    [
        ("zizmor .", "a/action.yml", None, "fails"),
        ("zizmor .", "mkdocs.yml", None, "skips"),
        ("zizmor .", ".github/workflows/old.yml", "artipacked", "rule-off"),
        ("zizmor .", ".github/workflows/ci.yml", "artipacked", "unknown"),
    ],
)
def test_files_and_rules(repo, command, path, rule, expected):
    assert react(repo.write(FILES), command, path, rule) == expected
