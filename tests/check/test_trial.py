import pytest

from harness.check.trial import try_constraint
from harness.records.constraint_files import load_constraints
from harness.records.settings import Settings
from tests.check.declaring import TOKEN, declared


def trial(repo, check, bad, good, **keys):
    repo.write(declared(check, examples={"bad": bad, "good": good}, **keys))
    return try_constraint(repo.tree(), load_constraints(repo.tree())[0], Settings())


@pytest.mark.parametrize(
    ("check", "bad"),
    [
        ({"regex": "sleep"}, "sleep(1)"),
        ({"ast": "sleep($A)", "language": "python"}, "sleep(1)"),
        ({"imports": {"from": "app.web", "forbid": "app.db"}}, "from ..db import x"),
        ({"secrets": True}, TOKEN),
        ({"command": "! git grep -q sleep app"}, "sleep(1)"),
    ],
    ids=["regex", "ast", "imports", "secrets", "command"],
)
def test_each_kind_is_tried_on_its_examples_without_touching_the_tree(repo, check, bad):
    repo.commit({"app/web/a.py": "x = 1\n"})
    assert trial(repo, check, bad, "pass", paths="app/").sound
    swapped = trial(repo, check, "pass", bad, paths="app/")
    assert (swapped.missed, swapped.flagged, swapped.sound) == (("pass",), (bad,), False)
    assert repo.git("status", "--porcelain") == "?? constraints/"


def test_an_example_is_tried_in_every_layer(repo):
    repo.commit({"app/web.py": "", "app/core.py": "", "app/db.py": ""})
    check = {"imports": {"layers": ["app.web", "app.core", "app.db"]}}
    assert trial(repo, check, "import app.web", "import app.core").sound
    assert trial(repo, check, "import app.db", "import os").missed == ("import app.db",)


def test_examples_prove_nothing_for_a_command_that_fails_anyway(repo):
    found = trial(repo.write({"a.py": ""}), {"command": "false"}, "x", "y", paths="*.py")
    assert "with no example" in found.untried
    assert len(found.today.findings) == 1
