import pytest

from tests.tools.calls import check, overall, react

FILES = {
    "old/.shellcheckrc": "disable=SC2000-SC2100",
    "top.sh": "#!/bin/sh\n# shellcheck disable=SC2046,2086\nls\n",
    "late.sh": "ls\n# shellcheck disable=SC2086\nls\n",
}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("shellcheck --version", None),
        ("shellcheck -f gcc a.sh", "shellcheck fails"),
    ],
)
def test_calls(repo, command, expected):
    assert overall(repo, command) == expected


@pytest.mark.parametrize(
    ("command", "path", "rule", "expected"),
    [
        ("shellcheck a.sh", "a.sh", "SC2086", "fails"),
        ("shellcheck a.sh", "b.sh", None, "skips"),
        ("shellcheck -e SC1090,SC2086 a.sh", "a.sh", "SC2086", "rule-off"),
        ("shellcheck -i 2046 a.sh", "a.sh", "SC2086", "rule-off"),
        ("shellcheck -S warning a.sh", "a.sh", "SC2086", "rule-off"),
        ("shellcheck --severity=warning a.sh", "a.sh", "SC2046", "fails"),
        ("shellcheck -S warning a.sh", "a.sh", "SC2999", "unknown"),
        ("shellcheck -e $X a.sh", "a.sh", "SC2086", "unknown"),
        ("shellcheck a.sh", "a.sh", "SC2250", "rule-off"),
        ("shellcheck -o all a.sh", "a.sh", "SC2250", "fails"),
        ("shellcheck old/a.sh", "old/a.sh", "SC2086", "rule-off"),
        ("shellcheck --norc old/a.sh", "old/a.sh", "SC2086", "fails"),
        ("shellcheck top.sh", "top.sh", "SC2086", "rule-off"),
        ("shellcheck late.sh", "late.sh", "SC2086", "fails"),
    ],
)
def test_files_and_rules(repo, command, path, rule, expected):
    assert react(repo.write(FILES), command, path, rule) == expected


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("disable=SC2086\nshell=sh\n", "shell=sh\n"),
        ("disable=SC2086,SC2034\n", "disable=SC2034\n"),
        ("disable=SC2034,SC2086\n", "disable=SC2034\n"),
    ],
)
def test_the_remedy_takes_only_that_code_out_of_a_directive(repo, before, after):
    answer = check(repo.write({".shellcheckrc": before}), "shellcheck a.sh").on("a.sh", "SC2086")
    assert answer.fix.apply(repo.tree()) == {".shellcheckrc": after}
