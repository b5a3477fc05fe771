import pytest

from harness.errors import HarnessError
from harness.setup.plan import Plan


def test_an_edit_made_during_the_questions_is_not_overwritten(repo):
    plan = Plan(repo.write({"README.md": "old"}).tree())
    plan.add({"README.md": b"old, with badges", "A.md": b"new"})
    assert plan.tree.read("A.md") == "new"
    repo.write({"README.md": "edited"})
    with pytest.raises(HarnessError, match=r"README\.md has changed meanwhile"):
        plan.save()
    assert (repo.tree().files, repo.tree().read("README.md")) == (["README.md"], "edited")


def test_what_stands_in_a_file_s_way_is_named(repo):
    repo.write({".gitignore": "secret.md\n", "secret.md": "mine", "file": "", "folder/a": ""})
    (repo.root / "out").symlink_to("../elsewhere")
    obstacle = Plan(repo.tree()).obstacle
    assert obstacle("secret.md") == "git ignores secret.md."
    assert obstacle("file/a") == "file is not a folder of this repository."
    assert "exists" in obstacle("folder")
    assert "leaves the repository" in obstacle("out/a")
    assert obstacle("folder/a") == obstacle("new/b") == ""
