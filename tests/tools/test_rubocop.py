import pytest

from tests.tools.calls import overall, react

FILES = {
    ".rubocop.yml": """
        inherit_from: todo.yml
        AllCops: {Exclude: ['db/**/*']}
        Lint/Debugger: {Enabled: true}
        """,
    "todo.yml": "Lint/Debugger: {Exclude: [old.rb]}\nStyle/Next: {Enabled: false}",
    "quiet.rb": "# rubocop:disable Lint\n",
}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("rubocop --auto-gen-config", None),
        ("rubocop -P", "rubocop fails"),
        ("rubocop -A", "rubocop rewrites"),
        ("rubocop --fail-level E", "rubocop prints"),
    ],
)
def test_calls(repo, command, expected):
    assert overall(repo, command) == expected


@pytest.mark.parametrize(
    ("command", "path", "rule", "expected"),
    [
        ("rubocop", "db/a.rb", None, "skips"),
        ("rubocop db/a.rb", "db/a.rb", None, "fails"),
        ("rubocop", "a.rb", "Lint/Debugger", "fails"),
        ("rubocop --fail-level error", "a.rb", "Lint/Debugger", "prints"),
        ("rubocop", "old.rb", "Lint/Debugger", "skips"),
        ("rubocop", "quiet.rb", "Lint/Debugger", "rule-off"),
        ("rubocop", "a.rb", "Style/Next", "rule-off"),
        ("rubocop", "a.rb", "Style/Other", "unknown"),
    ],
)
def test_files_and_rules(repo, command, path, rule, expected):
    assert react(repo.write(FILES), command, path, rule) == expected


def test_a_file_may_start_with_many_blank_lines(repo):
    repo.write({**FILES, "a.rb": "\n" * 200 + "puts 1\n"})
    assert react(repo, "rubocop", "a.rb", "Lint/Debugger") == "fails"


@pytest.mark.parametrize(
    ("text", "rule", "expected"),
    [
        ("# rubocop:disable all\nputs 1\n", None, "rule-off"),
        ("# frozen_string_literal: true\n\n# rubocop:todo all -- old\nputs 1\n", None, "rule-off"),
        ("# rubocop:disable all\nputs 1\n# rubocop:enable all\n# end\n", None, "rule-off"),
        ("# rubocop:disable all\nputs 1\n# rubocop:enable all\nputs 2\n", None, "fails"),
        ("puts 1\n# rubocop:disable all\nputs 2\n", None, "fails"),
        ("# rubocop:disable Lint\nputs 1\n", None, "fails"),
        ("# rubocop:disable Style\n# rubocop:disable Lint\nputs 1\n", "Lint/Debugger", "rule-off"),
    ],
)
def test_comments_ahead_of_the_code(repo, text, rule, expected):
    assert react(repo.write({**FILES, "a.rb": text}), "rubocop", "a.rb", rule) == expected
