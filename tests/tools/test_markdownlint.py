import pytest

from tests.tools.calls import overall, react

FILES = {
    ".markdownlint.json": '{"line-length": false}',
    ".markdownlintignore": "old",
    ".markdownlint-cli2.yaml": "ignores: [gen]",
    "off.md": "<!-- markdownlint-disable MD040 -->",
}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("markdownlint --version", None),
        ("markdownlint .", "markdownlint fails"),
    ],
)
def test_calls(repo, command, expected):
    assert overall(repo, command) == expected


@pytest.mark.parametrize(
    ("command", "path", "rule", "expected"),
    [
        ("markdownlint .", "docs/a.md", "MD040", "fails"),
        ("markdownlint .", "a.md", "MD013", "rule-off"),
        ("markdownlint .", "off.md", "fenced-code-language", "rule-off"),
        ("markdownlint --disable MD001 MD040 -- .", "a.md", "MD040", "rule-off"),
        ("markdownlint .", "old/a.md", None, "skips"),
        ("markdownlint-cli2 .", "docs/a.md", None, "skips"),
        ("markdownlint-cli2 **/*.md", "old/a.md", None, "fails"),
        ("markdownlint-cli2 **/*.md", "gen/a.md", None, "skips"),
        ("markdownlint-cli2 **/*.md '#docs'", "docs/a.md", None, "skips"),
    ],
)
def test_files_and_rules(repo, command, path, rule, expected):
    assert react(repo.write(FILES), command, path, rule) == expected
