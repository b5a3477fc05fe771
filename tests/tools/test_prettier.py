import pytest

from tests.tools.calls import overall, react

FILES = {".prettierignore": "src/old/\n", "other": "lib\n"}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("prettier --version", None),
        ("prettier -c .", "prettier fails"),
        ("prettier -l .", "prettier fails"),
        ("prettier .", "prettier prints"),
        ("prettier --check --write .", "prettier rewrites"),
        ("prettier -lw .", "prettier rewrites"),
        ("prettier $X .", "prettier unknown"),
    ],
)
def test_calls(repo, command, expected):
    assert overall(repo, command) == expected


@pytest.mark.parametrize(
    ("command", "path", "rule", "expected"),
    [
        ("prettier -c .", "src/a.js", None, "fails"),
        ("prettier -c src/old/a.js", "src/old/a.js", None, "skips"),
        ("prettier -c . --ignore-path other", "src/old/a.js", None, "fails"),
        ("prettier -c . --ignore-path other", "lib/a.js", None, "skips"),
        ("prettier -c . !lib", "lib/a.js", None, "skips"),
        ("prettier -c **/*.@(js|ts)", "lib/a.ts", None, "fails"),
        ("prettier -c **/*.js", "lib/a.ts", None, "skips"),
        ("prettier -c .", "a.js", "semi", "unknown"),
    ],
)
def test_files_and_rules(repo, command, path, rule, expected):
    assert react(repo.write(FILES), command, path, rule) == expected


def test_a_required_pragma_skips_unmarked_files(repo):
    repo.write({".prettierrc": "requirePragma: true", "marked.js": "/** @format */"})
    assert react(repo, "prettier -c .", "a.js") == "skips"
    assert react(repo, "prettier -c .", "marked.js") == "fails"


def test_package_json_may_require_the_pragma(repo):
    repo.write(
        {
            "package.json": '{"name": "@a/b", "prettier": {"requirePragma": true}}',
            ".prettierrc": "{}",
            "plain/package.json": '{"devDependencies": {"prettier": "3"}}',
            "own/.prettierrc": "{}",
        }
    )
    assert react(repo, "prettier -c .", "a.js") == "skips"
    assert react(repo, "prettier -c .", "plain/a.js") == "skips"
    assert react(repo, "prettier -c .", "own/a.js") == "fails"


def test_a_computed_folder_makes_files_unknown(repo):
    assert react(repo, "prettier -c .", "a.js", cwd="\ue000") == "unknown"
