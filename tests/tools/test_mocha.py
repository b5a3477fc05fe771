import pytest

from tests.tools.calls import check, overall, react

FILES = {".mocharc.yml": "ignore: test/slow.js"}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("mocha --dry-run", None),
        ("_mocha -R spec", "mocha fails"),
        ("mocha --pass-on-failing-test-suite", "mocha prints"),
    ],
)
def test_calls(repo, command, expected):
    assert overall(repo, command) == expected


@pytest.mark.parametrize(
    ("command", "path", "rule", "expected"),
    [
        ("mocha", "lib/a.js", None, "fails"),
        ("mocha -c", "test/a.js", None, "fails"),
        ("mocha", "test/slow.js", None, "skips"),
        ("mocha", "test/deep/a.spec.js", None, "skips"),
        ("mocha --recursive", "test/deep/a.spec.js", None, "fails"),
        ("mocha src/**/*.spec.ts", "src/a.spec.ts", None, "fails"),
    ],
)
def test_files_and_rules(repo, command, path, rule, expected):
    assert react(repo.write(FILES), command, path, rule) == expected


def test_it_reads_only_the_tests_that_it_collects(repo):
    run = check(repo.write(FILES), "mocha")
    assert [run.reads(path) for path in ("test/a.js", "lib/a.js", "test/slow.js")] == [
        True,
        False,
        False,
    ]
