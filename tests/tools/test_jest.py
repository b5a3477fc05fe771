import pytest

from tests.tools.calls import check, overall, react

FILES = {
    "jest.config.js": "module.exports = { testPathIgnorePatterns: ['<rootDir>/e2e/'] }",
    "roots.json": '{"roots": ["<rootDir>/src"]}',
    "other.js": "module.exports = require('x')",
}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("jest --listTests", None),
        ("jest --ci", "jest fails"),
    ],
)
def test_calls(repo, command, expected):
    assert overall(repo, command) == expected


@pytest.mark.parametrize(
    ("command", "path", "rule", "expected"),
    [
        ("jest", "src/a.js", None, "fails"),
        ("jest", "src/a.test.tsx", None, "fails"),
        ("jest", "e2e/a.test.js", None, "skips"),
        ("react-scripts test", "lib/a.test.js", None, "skips"),
        ("react-scripts test", "src/a.test.js", None, "fails"),
        ("jest unit", "src/a.test.js", None, "skips"),
        ("jest -c roots.json", "lib/a.test.js", None, "skips"),
        ("jest -c roots.json", "src/a.test.js", None, "fails"),
        ("jest -c other.js", "a.test.js", None, "unknown"),
    ],
)
def test_files_and_rules(repo, command, path, rule, expected):
    assert react(repo.write(FILES), command, path, rule) == expected


def test_it_reads_only_the_tests_that_it_collects(repo):
    run = check(repo.write(FILES), "jest")
    assert [run.reads(path) for path in ("__tests__/a.js", "a.js", "e2e/a.spec.js")] == [
        True,
        False,
        False,
    ]
