import pytest

from tests.tools.calls import check, overall, react

FILES = {".rspec": "--exclude-pattern 'spec/system/**/*_spec.rb'"}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("rspec --dry-run", None),
        ("rspec", "rspec fails"),
        ("rspec --failure-exit-code 0", "rspec prints"),
    ],
)
def test_calls(repo, command, expected):
    assert overall(repo, command) == expected


@pytest.mark.parametrize(
    ("command", "path", "rule", "expected"),
    [
        ("rspec", "lib/a.rb", None, "fails"),
        ("rspec", "spec/a_spec.rb", None, "fails"),
        ("rspec", "spec/system/a_spec.rb", None, "skips"),
        ("rspec spec/unit", "spec/a_spec.rb", None, "skips"),
    ],
)
def test_files_and_rules(repo, command, path, rule, expected):
    assert react(repo.write(FILES), command, path, rule) == expected


def test_it_reads_only_the_tests_that_it_collects(repo):
    run = check(repo.write(FILES), "rspec")
    assert [run.reads(path) for path in ("spec/a_spec.rb", "spec/helper.rb", "lib/a_spec.rb")] == [
        True,
        False,
        False,
    ]
