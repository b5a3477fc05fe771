"""`propose --apply`, when a person or a kill comes between."""

import itertools
import signal
import subprocess
import sys

import pytest

from tests.propose.making import constraint, python_shop

NEW = "constraints/mypy.yaml"
# The command, which kills itself before it renames or deletes its Nth file in the repository.
KILLED = """
import os, signal, sys
from harness.cli import main

def count(event, args, left=[int(sys.argv[1])]):
    if event in ("os.rename", "os.remove") and str(args[0]).startswith(os.getcwd()):
        left[0] -= 1
        if left[0] < 0:
            os.kill(os.getpid(), signal.SIGKILL)

sys.addaudithook(count)
sys.exit(main(["propose", "--apply", "declare-mypy"]))
"""


@pytest.fixture
def shop(repo):
    """Its one proposal writes two files."""
    repo.write(python_shop("ruff check .", "mypy src")).harness("sync")
    repo.commit()
    return repo


def killed_at(repo, step):
    done = subprocess.run([sys.executable, "-c", KILLED, str(step)], cwd=repo.root)
    assert done.returncode in (0, -signal.SIGKILL)
    return bool(done.returncode)


def apply(repo):
    return repo.harness("propose", "--apply", "declare-mypy")


def changed(repo):
    return repo.git("status", "--porcelain", "-uall").split()[1::2]


def test_after_a_kill_at_any_point_the_same_command_finishes(shop):
    assert apply(shop).code == 0
    whole = {path: shop.tree().read(path) for path in ("HARNESS.md", NEW)}
    left = set()
    for step in itertools.count():
        shop.write({NEW: None}).git("checkout", "--", ".")
        if not killed_at(shop, step):
            break
        left.add(tuple(changed(shop)))
        result = apply(shop)
        assert (result.code, result.out.count("Changed")) == (0, 2), result.err
        assert {path: shop.tree().read(path) for path in changed(shop)} == whole
        assert not list(shop.root.rglob(".harness-*"))
    assert left == {(), (NEW,), ("HARNESS.md", NEW)}


def test_an_edit_after_the_kill_is_kept_and_there_is_a_way_on(shop):
    next(step for step in itertools.count() if killed_at(shop, step) and changed(shop))
    edited = shop.tree().read("HARNESS.md") + "\nMine.\n"
    result = apply(shop.write({"HARNESS.md": edited}))
    assert result.code == 2
    assert "HARNESS.md has changed" in result.err
    assert f"has changed {NEW}. Undo that" in result.err
    assert shop.tree().read("HARNESS.md") == edited
    assert apply(shop.write({NEW: None})).code == 0
    assert "Mine." in shop.tree().read("HARNESS.md")


def test_an_edit_made_while_it_runs_is_kept(shop):
    edit = {"command": f"echo Mine. >> '{shop.root}/HARNESS.md'"}
    shop.write(constraint("editor", "A person edits.", "deterministic", check=edit)).harness("sync")
    shop.commit()
    result = apply(shop)
    assert result.code == 2
    assert "HARNESS.md has changed meanwhile" in result.err
    assert changed(shop) == ["HARNESS.md"]
    assert shop.tree().read("HARNESS.md").endswith("Mine.\n")
    assert not list(shop.root.rglob(".harness-*"))
