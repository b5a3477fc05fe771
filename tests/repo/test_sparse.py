"""A sparse checkout gives the full verdict, or says why it cannot."""

import shutil

import pytest

from harness.repo.command import ask_git
from tests.support import Repo, workflow

FILES = {
    ".github/workflows/ci.yml": workflow("make -C lib", "harness pr"),
    "constraints/lint.yaml": "{rule: Lint., enforcement: deterministic, tool: ruff-check}",
    "constraints/todo.yaml": (
        "{rule: No TODO., enforcement: deterministic, paths: [lib/**], check: {regex: TODO}}"
    ),
    "lib/Makefile": "all:\n\truff check .\n",
    "lib/a.py": "a = 1\n",
    "docs/index.md": "Hello.\n",
}
COMMANDS = [("audit",), ("audit", "--base", "HEAD~1"), ("check",), ("pr", "--base", "HEAD~1")]


@pytest.fixture
def changed(repo):
    repo.commit(FILES)
    repo.commit({"lib/a.py": "a = 1  # TODO\n"})
    return repo


def test_the_verdict_is_that_of_a_full_checkout(changed):
    full = [changed.harness(*command) for command in COMMANDS]
    changed.git("sparse-checkout", "set", "docs")
    assert not (changed.root / "lib").exists()
    assert [changed.harness(*command) for command in COMMANDS] == full
    assert [result.code for result in full] == [0, 0, 1, 1]


def test_a_command_is_not_run_on_a_part_of_the_files(changed):
    rule = "{rule: No TODO., enforcement: deterministic, check: {command: '! grep -rs TODO lib'}}"
    changed.commit({"constraints/todo.yaml": rule})
    changed.git("sparse-checkout", "set", "docs")
    result = changed.harness("check")
    assert (result.code, "sparse checkout" in result.out) == (2, True)


@pytest.mark.parametrize("command", COMMANDS, ids=" ".join)
def test_files_that_git_cannot_fetch_are_an_error(changed, tmp_path, command):
    changed.git("config", "uploadpack.allowFilter", "true")
    clone = Repo(tmp_path / "clone")
    shutil.rmtree(clone.root / ".git")
    clone.git("clone", "-q", "--filter=blob:none", "--sparse", changed.root.as_uri(), ".")
    clone.git("sparse-checkout", "set", "constraints", ".github")
    shutil.rmtree(changed.root)
    assert ask_git(clone.root, "show", "HEAD:lib/a.py") is None  # a question may go unanswered
    result = clone.harness(*command)
    assert (result.code, "sparse or partial checkout" in result.err) == (2, True), result
