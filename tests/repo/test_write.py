import pytest

from harness.errors import HarnessError
from harness.repo.write import Original, write_file


def test_the_mode_and_a_link_inside_are_kept(repo):
    repo.write({"docs/real": "old"})
    (repo.root / "docs/real").chmod(0o750)
    (repo.root / "link").symlink_to("docs/real")
    write_file(repo.root, "link", "new\r\n")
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
        write_file(repo.root, path, "x")
    assert list((tmp_path / "outside").iterdir()) == []


def test_a_failed_write_leaves_no_draft(repo):
    repo.write({"a/b": "kept"})
    with pytest.raises(HarnessError, match="a: not written: Is a directory"):
        write_file(repo.root, "a", "x")
    assert repo.tree().files == ["a/b"]


@pytest.mark.parametrize("data", [b"\xef\xbb\xbfa\r\n", b"caf\xe9", b"\xff\xfea\0", b"\xfe\xff\0"])
def test_any_bytes_survive_being_read_as_text(data):
    original = Original.decode(data)
    assert original.encode(original.text) == data
