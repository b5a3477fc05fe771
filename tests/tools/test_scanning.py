"""A model only asks about a source file, so that an ordinary edit needs no second trace."""

import pytest

from tests.tools.calls import check


@pytest.mark.parametrize(
    ("command", "path"),
    [
        ("markdownlint .", "a.md"),
        ("yamllint .", "a.yaml"),
        ("rubocop --only Lint/Debugger", "a.rb"),
        ("shellcheck a.sh", "a.sh"),
        ("prettier -c . --require-pragma", "a.js"),
        ("pytest", "conftest.py"),
    ],
)
def test_an_ordinary_file_is_not_read_whole(repo, command, path):
    found = check(repo.write({path: "x = 1", "test_a.py": "def test_a(): pass"}), command)
    for each in (path, "test_a.py"):
        found.on(each, "Lint/Debugger")
    assert path in found.tree.answers
    assert path not in found.tree.read_whole
