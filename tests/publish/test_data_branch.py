import base64
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.errors import HarnessError
from harness.publish.data_branch import read_data_branch, update_data_branch

BRANCH = "harness-data"


def append(root, word):
    return update_data_branch(root, lambda old: {"log": f"{old.read('log') or ''}{word}\n"}, "Add")


def test_files_are_written_kept_and_deleted(hub, signed_in):
    root = signed_in.root
    assert read_data_branch(root).files == []
    update_data_branch(root, lambda old: {"a/b c.txt": "é", "kept": b"\0", "gone": "x"}, "First")
    update_data_branch(root, lambda old: {"gone": None}, "Second")
    assert update_data_branch(root, lambda old: {"a/b c.txt": "é"}, "No change") is None
    assert hub.remote.files(BRANCH) == ["a/b c.txt", "kept"]
    assert hub.remote.git("log", "--format=%s", BRANCH).split() == ["Second", "First"]


def test_the_work_tree_index_and_hooks_are_left_alone(hub, signed_in):
    repo = signed_in.write({"staged": "1", ".git/hooks/pre-push": "#!/bin/sh\ntouch hooked\n"})
    (repo.root / ".git/hooks/pre-push").chmod(0o755)
    repo.git("add", "staged")
    before = repo.git("status", "--porcelain", "--branch"), repo.git("branch")
    append(repo.root, "one")
    assert (repo.git("status", "--porcelain", "--branch"), repo.git("branch")) == before


def test_the_token_is_in_no_argument_trace_or_file(hub, signed_in, tmp_path, monkeypatch):
    hub.repository.private = True
    monkeypatch.setenv("GIT_TRACE", str(signed_in.root / "trace"))
    append(signed_in.root, "one")
    token = os.environ["GITHUB_TOKEN"].encode()
    written = b"".join(file.read_bytes() for file in signed_in.root.rglob("*") if file.is_file())
    assert b"git push" in written
    assert token not in written
    assert base64.b64encode(b"x-access-token:" + token) not in written


def test_racing_writers_lose_and_double_nothing(hub, signed_in):
    clones = [hub.checkout(hub.actions.on_branch(), depth=1) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(append, clones, ["a", "b", "same", "same"]))
    assert sorted(hub.remote.read(BRANCH, "log").split()) == ["a", "b", "same", "same"]


def test_a_writer_that_is_overtaken_starts_again(hub, signed_in):
    rival, seen = hub.checkout(hub.actions.on_branch()), []

    def change(old):
        seen.append(old.read("log"))
        if len(seen) == 1:
            append(rival, "rival")
        return {"log": f"{old.read('log') or ''}ours\n"}

    update_data_branch(signed_in.root, change, "Add")
    assert seen == [None, "rival\n"]
    assert hub.remote.read(BRANCH, "log") == "rival\nours"


@pytest.mark.parametrize("landed", [False, True])
def test_a_failed_push_is_applied_exactly_once(hub, signed_in, landed):
    hub.fail("git/push", 502, times=1, after=landed)
    append(signed_in.root, "one")
    assert hub.remote.read(BRANCH, "log") == "one"


def test_a_read_only_token_is_told_what_it_needs(hub, signed_in, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", hub.token({"contents": "read"}))
    with pytest.raises(HarnessError, match="the permission `contents: write`"):
        append(signed_in.root, "one")


def test_no_origin(repo):
    with pytest.raises(HarnessError, match="no remote named origin"):
        append(repo.root, "one")
