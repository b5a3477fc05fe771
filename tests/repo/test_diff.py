import os
import random
import subprocess

import pytest

from harness.errors import HarnessError
from harness.repo.diff import FileChange, Hunk, changes, changes_between, merge_base

BODY = "".join(f"line number {n}\n" for n in range(20))


def by_name(found):
    return {change.new or change.old: change for change in found}


def snapshot(root):
    return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in root.rglob("*") if p.is_file()}


def test_staged_unstaged_and_untracked_changes_count_and_nothing_is_written(repo):
    names = ("staged", "edited", "gone", "touched")
    base = repo.commit({".gitignore": "ignored\n", **{name: f"{name}\n" for name in names}})
    repo.write({"staged": "x\nstaged\n"}).git("add", "staged")
    repo.write({"edited": "edited\ny\n", "gone": None, "new": "1\n2", "ignored": "x", "empty": ""})
    os.utime(repo.root / "touched", (1, 1))
    before = snapshot(repo.root)
    assert by_name(changes(repo.root, base)) == {
        "staged": FileChange("staged", "staged", (Hunk(range(1, 1), range(1, 2)),)),
        "edited": FileChange("edited", "edited", (Hunk(range(2, 2), range(2, 3)),)),
        "gone": FileChange("gone", None, (Hunk(range(1, 2), range(1, 1)),)),
        "new": FileChange(None, "new", (Hunk(range(1, 1), range(1, 3)),)),
        "empty": FileChange(None, "empty"),
    }
    assert snapshot(repo.root) == before


def test_a_rename_to_an_untracked_file_is_followed(repo):
    base = repo.commit({"old.py": BODY})
    repo.write({"old.py": None, "pkg/new.py": "first\n" + BODY})
    (change,) = changes(repo.root, base)
    assert (change.old, change.new, change.added_lines) == ("old.py", "pkg/new.py", [1])
    assert (change.to_old(1), change.to_old(2), change.to_new(20)) == (None, 1, 21)


def test_any_file_name(repo):
    names = ["a b", 'q"uote', "tab\t", "new\nline", "é\\n", "-x", ":(top)*", "b/x ", "a\udcff\t"]
    base = repo.commit({name: f"{n}\n" for n, name in enumerate(names)})
    head = repo.commit({name: f"{n}\n+++ b/other\n@@ -1 +9 @@\n" for n, name in enumerate(names)})
    for found in changes(repo.root, base), changes_between(repo.root, base, head):
        assert {c.new: c.added_lines for c in found} == {name: [2, 3] for name in names}


def test_attributes_and_settings_hide_nothing_and_run_nothing(repo):
    base = repo.commit({"a.py": "1\n", "b.txt": "1\n", "wide": "1\n".encode("utf-16")})
    for key in ("diff.external", "diff.x.textconv", "diff.x.command"):
        repo.git("config", key, "touch ran; cat")
    repo.git("config", "diff.noprefix", "true")
    repo.write({".gitattributes": "*.py -diff\n*.txt diff=x\n", "a.py": "1\n2\n"})
    repo.write({"b.txt": "0\n1\n", "wide": "1\n2\n".encode("utf-16"), "image": b"\0\1\n"})
    added = {change.new: change.added_lines for change in changes(repo.root, base)}
    assert added == {".gitattributes": [1, 2], "a.py": [2], "b.txt": [1], "wide": [2], "image": []}
    assert not (repo.root / "ran").exists()


def test_new_line_ends_add_no_lines(repo):
    base = repo.commit({"a": b"1\n2\n", "b": b"1\n2\n"})
    repo.write({"a": b"1\r\n2\r\n", "b": b"1\r\n2\r\n3\r\n"})
    assert [line for change in changes(repo.root, base) for line in change.added_lines] == [3]


def test_links_nested_repositories_and_a_file_that_becomes_a_folder(repo):
    base = repo.commit({"x": "file\n", "y": "text\n"})
    repo.write({"x": None, "y": None}).write({"x/inner": "other\n"})
    (repo.root / "y").symlink_to("/nowhere")
    repo.git("init", "-q", "nested")
    found = {(change.old, change.new) for change in changes(repo.root, base)}
    assert found == {("x", None), (None, "x/inner"), ("y", "y")}


def test_a_conflict_is_a_change(repo):
    base = repo.commit({"a": "1\n"})
    repo.git("switch", "-qc", "side")
    repo.commit({"a": "2\n"})
    repo.git("switch", "-q", "main")
    repo.commit({"a": "3\n"})
    with pytest.raises(subprocess.CalledProcessError):
        repo.git("merge", "side")
    assert [c.added_lines for c in changes(repo.root, base)] == [[1, 2, 3, 4, 5]]


def test_lines_map_between_sides_for_random_edits(repo):
    rng = random.Random(1)
    old = {f"f{n}": [f"{n} {rng.randrange(9)}" for _ in range(30)] for n in range(40)}
    new = {
        name: [t for line in lines for t in rng.choice([[line]] * 6 + [[], ["x"], [line, "y"]])]
        for name, lines in old.items()
    }
    base = repo.commit({name: "\n".join(lines) + "\n" for name, lines in old.items()})
    repo.write({name: "\n".join(lines) + "\n" for name, lines in new.items()})
    found = changes(repo.root, base)
    assert len(found) == 40
    for change in found:
        for number, text in enumerate(new[change.new], 1):
            was = change.to_old(number)
            assert (was is None) == (number in change.added_lines)
            assert was is None or (old[change.old][was - 1], change.to_new(was)) == (text, number)


def test_merge_base_is_where_the_branches_part(repo, tmp_path):
    fork = repo.commit({"a": "1"})
    repo.commit({"a": "2"})
    repo.git("switch", "-qc", "side", fork)
    repo.commit({"b": "1"})
    assert merge_base(repo.root, "main") == fork
    repo.git("clone", "-q", ".", tmp_path / "clone")
    assert merge_base(tmp_path / "clone", "main") == fork


def test_a_missing_base_gives_the_remedy(repo, tmp_path):
    with pytest.raises(HarnessError, match="no commit yet"):
        merge_base(repo.root, "HEAD")
    repo.commit({"a": "1"})
    repo.commit({"a": "2"})
    for ref in ("nope", "--all", ""):
        with pytest.raises(HarnessError, match=r"not a branch.*fetch-depth: 0"):
            merge_base(repo.root, ref)
    repo.git("clone", "-q", "--depth=1", repo.root.as_uri(), tmp_path / "shallow")
    with pytest.raises(HarnessError, match=r"shallow.*fetch-depth: 0"):
        merge_base(tmp_path / "shallow", "HEAD~1")
    repo.git("switch", "-q", "--orphan", "alone")
    repo.commit({"b": "1"})
    with pytest.raises(HarnessError, match="no commit in common"):
        merge_base(repo.root, "main")
