"""Settings that few repositories use, with the line that each answer blames."""

import pytest

from tests.tools.calls import check, said

ALLOW = "[extend]\nuseDefault = true\n[[allowlists]]\n"
ROOTS = '{"executionEnvironments": [{"root": "b"},\n{"root": "a", "reportX": false}]}'
PYLINT = "[MAIN]\nexit-zero = no\n[LATER]\nexit-zero = yes\n"
DISABLED = '{\n"MD013": {"enabled": false}}'


@pytest.mark.parametrize(
    ("command", "file", "text", "rule", "expected"),
    [
        ("gitleaks dir", ".gitleaks.toml", ALLOW + "paths = ['^a/']", None, "skips:4"),
        ("gitleaks dir", ".gitleaks.toml", ALLOW + "paths = ['(']", None, "unknown:4"),
        ("gitleaks dir", ".gitleaks.toml", ALLOW + "paths = ['a']\ncondition='AND'", None, "fails"),
        ("markdownlint a", ".markdownlint.json", DISABLED, "MD013", "rule-off:2"),
        ("markdownlint a", ".markdownlint.json", '{"MD013": "warning"}', "MD013", "prints:1"),
        ("markdownlint a", ".markdownlint.json", '{"MD013": [1]}', "MD013", "unknown"),
        ("pyright", "pyrightconfig.json", ROOTS, "reportX", "rule-off:2"),
        ("pylint --rcfile rc a", "rc", PYLINT, None, "prints:4"),
        ("pylint --rcfile /dev/null a", ".pylintrc", PYLINT, None, "fails"),
        ("codespell --config rc", "rc", "[codespell]\nskip = a", None, "skips:2"),
        ("typos -c t.toml", "t.toml", "default.check-file = false", None, "rule-off:1"),
        ("ty check", "ty.toml", "src.include = ['b']", None, "skips:1"),
        ("rubocop -c r.yml --except A/B", "r.yml", "A/B: {Enabled: true}", "A/B", "rule-off"),
        ("rubocop -c r.yml --only A/C", "r.yml", "A/B: {Enabled: true}", "A/B", "rule-off"),
        ("rubocop -c r.yml", "r.yml", "A/B: {Enabled: false}", "A/B", "rule-off:1"),
        ("shellcheck --rcfile rc a/x.py", "rc", "disable=SC2086", "SC2086", "rule-off:1"),
        ("shellcheck -S error a/x.py", "rc", "", "SC9999", "unknown"),
    ],
)
def test_the_answer_and_its_line(repo, command, file, text, rule, expected):
    answer = check(repo.write({file: text.encode(), "a/x.py": ""}), command).on("a/x.py", rule)
    assert said(answer) + (f":{answer.place.line}" if answer.place else "") == expected
