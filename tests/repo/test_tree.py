import codecs
import os

import pytest

from harness.errors import Unreadable
from harness.repo.branches import default_branch
from harness.repo.tree import CommitTree, WorkTree


@pytest.fixture(params=["work tree", "commit"])
def tree_of(request, repo):
    def build(files, links=()):
        repo.write(files)
        for name, target in dict(links).items():
            (repo.root / name).symlink_to(target)
        commit = repo.commit()
        return CommitTree(repo.root, commit) if request.param == "commit" else repo.tree()

    return build


@pytest.mark.parametrize(
    "data",
    [b"a\n\xc3\xa9\n", codecs.BOM_UTF8 + b"a\r\n\xc3\xa9\r\n", "a\r\né\r\n".encode("utf-16")],
)
def test_text_reads_alike_however_it_was_saved(tree_of, data):
    assert tree_of({"näme with space": data}).read("näme with space") == "a\né\n"


def test_links_are_followed_inside_the_repository(tree_of):
    tree = tree_of({"real/file": "text"}, {"folder": "real", "file": "folder/file"})
    assert tree.read("folder/file") == tree.read("file") == "text"


@pytest.mark.parametrize("target", ["../outside", "/outside", "link"])
def test_a_link_that_leaves_or_loops_is_refused(tree_of, tmp_path, target):
    (tmp_path / "outside").write_text("private")
    with pytest.raises(Unreadable, match=r"link:1: it is a (link that leaves|chain)"):
        tree_of({}, {"link": target}).read("link")


def test_a_file_over_the_limit_is_refused(tree_of):
    tree = tree_of({"big": b"x" * 100_000})
    assert len(tree.read_bytes("big", 100_000)) == 100_000
    with pytest.raises(Unreadable, match="larger than the limit of 99,999 bytes"):
        tree.read_bytes("big", 99_999)


def test_a_folder_is_not_its_namesakes(tree_of):
    tree = tree_of({"src/a": "", "src.py": "", "src0": "", "srcs/b": ""})
    assert tree.under("src") == ["src/a"]
    assert not tree.is_dir("sr")


def test_the_work_tree_has_new_files_but_no_ignored_or_deleted_ones(repo):
    repo.commit({".gitignore": "*.log\n", "gone": "", "kept": ""})
    repo.write({"gone": None, "new": "", "a.log": ""})
    assert repo.tree().files == [".gitignore", "kept", "new"]


def test_a_named_pipe_is_never_opened(tmp_path):
    os.mkfifo(tmp_path / "Makefile")
    assert WorkTree(tmp_path).read("Makefile") is None


def test_the_default_branch(repo, monkeypatch, tmp_path):
    repo.commit()
    assert default_branch(repo.root) == "main"
    repo.git("branch", "-m", "master")
    assert default_branch(repo.root) == "master"
    repo.git("update-ref", "refs/remotes/origin/trunk", "HEAD")
    repo.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/trunk")
    assert default_branch(repo.root) == "trunk"
    (tmp_path / "event").write_text('{"repository": {"default_branch": "develop"}}')
    monkeypatch.setenv("GITHUB_EVENT_PATH", str(tmp_path / "event"))
    assert default_branch(repo.root) == "develop"
