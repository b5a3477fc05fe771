import pytest

from tests.tools.calls import overall, react

FILES = {
    ".oxlintrc.json": """
        {"rules": {"no-console": "error", "no-var": "warn"}, "ignorePatterns": ["gen"]}
        """,
    "cli/.oxlintrc.json": '{"rules": {"no-console": "off"}}',
}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("oxlint --rules", None),
        ("oxlint", "oxlint prints"),
        ("oxlint --deny-warnings", "oxlint fails"),
        ("oxlint -D correctness", "oxlint fails"),
    ],
)
def test_calls(repo, command, expected):
    assert overall(repo, command) == expected


@pytest.mark.parametrize(
    ("command", "path", "rule", "expected"),
    [
        ("oxlint", "a.js", "no-console", "fails"),
        ("oxlint", "cli/a.js", "no-console", "rule-off"),
        ("oxlint", "gen/a.js", None, "skips"),
        ("oxlint", "a.js", "no-var", "prints"),
        ("oxlint -D no-var", "a.js", "no-var", "fails"),
        ("oxlint", "a.js", "eqeqeq", "unknown"),
    ],
)
def test_files_and_rules(repo, command, path, rule, expected):
    assert react(repo.write(FILES), command, path, rule) == expected


def test_a_comment_at_the_top_covers_the_file(repo):
    repo.write({**FILES, "a.js": "/* oxlint-disable */", "b.js": "// eslint-disable no-var\n"})
    assert react(repo, "oxlint", "a.js", "no-console") == "rule-off"
    assert react(repo, "oxlint", "b.js", "no-console") == "fails"
