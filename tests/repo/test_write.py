import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from harness.errors import HarnessError
from harness.repo.overlay import Overlay
from harness.repo.scratch import ScratchCopy
from harness.repo.tree import WorkTree
from harness.repo.write import Changed, Original, replace_file, write_files


def test_the_mode_and_a_link_inside_are_kept(repo):
    repo.write({"docs/real": "old"})
    (repo.root / "docs/real").chmod(0o750)
    (repo.root / "link").symlink_to("docs/real")
    write_files(repo.tree(), {"link": "new\r\n"})
    assert (repo.root / "docs/real").read_bytes() == b"new\r\n"
    assert (repo.root / "docs/real").stat().st_mode & 0o777 == 0o750
    assert (repo.root / "link").is_symlink()


@pytest.mark.parametrize("path", ["../outside/a", "folder/a", "file", ".git/config", "hooks/a"])
def test_nothing_is_written_outside_the_repository(repo, tmp_path, path):
    (tmp_path / "outside").mkdir()
    (repo.root / "folder").symlink_to(tmp_path / "outside")
    (repo.root / "file").symlink_to(tmp_path / "outside/a")
    (repo.root / "hooks").symlink_to(".git/hooks")
    with pytest.raises(HarnessError, match="not written"):
        replace_file(repo.root, path, "x")
    with pytest.raises(HarnessError, match=r"not written|leaves the repository"):
        write_files(repo.tree(), {path: "x"})
    assert list((tmp_path / "outside").iterdir()) == []


def test_a_failed_write_leaves_no_draft(repo):
    repo.write({"a/b": "kept"})
    with pytest.raises(HarnessError, match="a: not written: Is a directory"):
        write_files(repo.tree(), {"a": "x"})
    assert repo.tree().files == ["a/b"]


@pytest.mark.parametrize("data", [b"\xef\xbb\xbfa\r\n", b"caf\xe9", b"\xff\xfea\0", b"\xfe\xff\0"])
def test_any_bytes_survive_being_read_as_text(data):
    original = Original.decode(data)
    assert original.encode(original.text) == data


def test_nothing_is_deleted_through_a_link_that_leads_out(repo, tmp_path):
    (tmp_path / "a").write_text("kept")
    (repo.root / "folder").symlink_to(tmp_path)
    with pytest.raises(HarnessError, match="not written"):
        write_files(repo.tree(), {"folder/a": None})
    assert (tmp_path / "a").exists()


@pytest.mark.parametrize("ours", ["ours", None])
@pytest.mark.parametrize(("old", "theirs"), [("old", "edit"), ("old", None), (None, "new")])
def test_an_edit_since_the_first_read_stops_every_write(repo, old, theirs, ours):
    tree = repo.write({"a": "old"} | ({"b": old} if old else {})).tree()
    tree.read("b")
    repo.write({"b": theirs})
    tree.read("b")
    with pytest.raises(Changed, match="nothing was written, because b "):
        write_files(tree, {"a": "ours", "new/c": "ours", "b": ours})
    now = repo.tree()
    assert {path: now.read(path) for path in now.files} == {"a": "old"} | (
        {"b": theirs} if theirs else {}
    )
    assert not list(repo.root.rglob("*.tmp"))


def test_an_edit_since_the_scratch_copy_was_made_is_kept(repo):
    tree = repo.write({"a": "old"}).tree()
    with ScratchCopy(tree, for_changes=True) as copy:
        assert copy.run(f"echo formatted > a; printf edit > '{repo.root}/a'", 30).code == 0
        with pytest.raises(Changed, match="a has changed meanwhile"):
            write_files(tree, copy.changed_files())
    assert repo.tree().read("a") == "edit"


def test_a_file_that_git_ignores_is_not_taken_for_missing(repo):
    with pytest.raises(Changed, match="git ignores it"):
        write_files(repo.write({".gitignore": "a", "a": "mine"}).tree(), {"a": "ours"})


def test_a_tree_s_own_write_is_no_edit(repo):
    tree = repo.write({"a": "old"}).tree()
    for content in ("one", None, "two"):
        write_files(tree, {"a": content})
        assert repo.tree().read("a") == content


def test_updates_by_several_processes_are_all_kept(repo):
    script = """
import sys
from pathlib import Path
from harness.repo.tree import WorkTree
from harness.repo.write import update_file
sys.stdin.read()
for _ in range(15):
    update_file(Path(sys.argv[1]), "list", lambda old: (old or b"") + b"x")
"""
    command = [sys.executable, "-c", script, repo.root]
    writers = [subprocess.Popen(command, stdin=subprocess.PIPE) for _ in range(4)]
    for writer in writers:
        writer.stdin.close()
    assert [writer.wait() for writer in writers] == [0] * 4
    assert (repo.root / "list").read_bytes() == b"x" * 60
    assert sorted(os.listdir(repo.root)) == [".git", "list"]


@pytest.mark.skipif(not os.access("/dev/shm", os.W_OK), reason="needs a second file system")
def test_git_s_folder_may_be_on_another_file_system(repo):
    repo.commit({"a": "old"})
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        repo.git("worktree", "add", "-q", folder)
        write_files(WorkTree(Path(folder)), {"a": "new"})
        assert sorted(os.listdir(folder)) == [".git", "a"]
        assert Path(folder, "a").read_text() == "new"


def with_plain_links(repo, links):
    for name, target in links.items():
        (repo.root / name).symlink_to(target)
    repo.commit()
    repo.git("config", "core.symlinks", "false")
    repo.write(dict.fromkeys(links)).git("checkout", "--", ".")
    assert not any((repo.root / name).is_symlink() for name in links)
    return repo


def test_a_link_that_is_a_plain_file_is_read_and_written_as_a_link(repo):
    links = {"file": "docs/a", "folder": "docs", "dangling": "b", "out": "../c"}
    tree = with_plain_links(repo.write({"docs/a": "old"}), links).tree()
    assert {name: tree.link_target(name) for name in links} == links
    assert tree.read("file") == tree.read("folder/a") == "old"
    files = {"file": "one", "folder/new": "two", "dangling": "three"}
    assert Overlay(tree, files).read("docs/a") == "one"
    write_files(tree, files)
    assert repo.git("status", "--porcelain").split() == ["M", "docs/a", "??", "b", "??", "docs/new"]
    with pytest.raises(HarnessError, match="leaves the repository"):
        write_files(tree, {"out": "x"})


def test_a_real_file_in_a_link_s_place_is_no_link(repo):
    with_plain_links(repo.write({"a": "", "b": ""}), {"replaced": "a", "moved": "a"})
    tree = repo.write({"replaced": "@a", "moved": "b"}).tree()
    assert (tree.link_target("replaced"), tree.link_target("moved")) == (None, "b")


def test_init_leaves_a_linked_claude_md_that_is_a_plain_file(repo):
    with_plain_links(repo.write({"AGENTS.md": "# Notes\n"}), {"CLAUDE.md": "AGENTS.md"})
    result = repo.harness("init", "--yes")
    assert result.code == 0, result.err
    assert (repo.root / "CLAUDE.md").read_text() == "AGENTS.md"
