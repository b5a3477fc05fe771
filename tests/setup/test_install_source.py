import json

import pytest

from harness.errors import HarnessError
from harness.setup.install_source import install_source
from tests.support import Repo

SHA = "ab" * 20
NAMED = "self-improving-harness @ "


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """Put pip's record of an installation first on the import path."""

    def record(direct_url):
        folder = tmp_path / "site/self_improving_harness-9.dist-info"
        folder.mkdir(parents=True)
        (folder / "METADATA").write_text("Name: self-improving-harness\nVersion: 9\n")
        if direct_url:
            (folder / "direct_url.json").write_text(json.dumps(direct_url))
        monkeypatch.syspath_prepend(folder.parent)

    return record


def test_an_install_from_github_becomes_the_pinned_action(repo, installed):
    vcs = {"vcs": "git", "commit_id": SHA, "requested_revision": "v1"}
    installed({"url": "https://github.com/acme/harness.git", "vcs_info": vcs})
    assert install_source(repo.root)[1:] == (f"acme/harness@{SHA}", ())
    repo.git("remote", "add", "origin", "git@code.corp.example:team/shop.git")
    assert install_source(repo.root) == (
        f"{NAMED}git+https://github.com/acme/harness.git@{SHA}",
        "",
        (),
    )


def test_an_archive_keeps_its_hash(repo, installed):
    installed({"url": "https://x.example/h.whl", "archive_info": {"hashes": {"sha256": "ff"}}})
    assert install_source(repo.root) == (f"{NAMED}https://x.example/h.whl#sha256=ff", "", ())


def test_a_local_path_is_pointed_out(repo, installed, tmp_path):
    installed({"url": (tmp_path / "my copy").as_uri(), "dir_info": {}})
    source = install_source(repo.root)
    assert source.requirement == str(tmp_path / "my copy")
    assert "local path" in source.warnings[0]


@pytest.mark.parametrize("by_git", [False, True], ids=["pip install .", "a git+file URL"])
def test_an_install_from_a_clone_becomes_its_origin_at_its_commit(
    repo, installed, tmp_path, by_git
):
    clone = Repo(tmp_path / "my clone")
    commit = clone.commit({"a": ""})
    clone.git("remote", "add", "origin", "git@github.com:acme/harness.git")
    vcs = {"vcs_info": {"vcs": "git", "commit_id": commit}} if by_git else {}
    installed({"url": clone.root.as_uri(), **vcs})
    assert "not there yet" in install_source(repo.root).warnings[0]
    clone.git("update-ref", "refs/remotes/origin/main", commit)
    assert install_source(repo.root) == (
        f"{NAMED}git+https://github.com/acme/harness@{commit}",
        f"acme/harness@{commit}",
        (),
    )
    clone.write({"a": "edited"})
    assert bool(install_source(repo.root).warnings) != by_git


def test_with_no_record_it_asks(repo, installed):
    installed(None)
    with pytest.raises(HarnessError, match="--source"):
        install_source(repo.root)


@pytest.mark.parametrize(
    ("given", "requirement", "warning"),
    [
        ("acme/harness@v1", "git+https://github.com/acme/harness@v1", "not pinned"),
        ("https://github.com/acme/harness", "git+https://github.com/acme/harness", "not pinned"),
        (f"git+https://u:hunter2@x.example/a/b@{SHA}", f"git+https://x.example/a/b@{SHA}", "cred"),
        (f"git+https://hunter2@x.example/a/b@{SHA}", f"git+https://x.example/a/b@{SHA}", "cred"),
        ("https://x.example/h.zip?t=hunter2#sha256=f", "https://x.example/h.zip#sha256=f", "query"),
        (f"git@x.example:a/b.git@{SHA}", f"git+ssh://git@x.example/a/b.git@{SHA}", "SSH"),
        (f" {NAMED}git+file:///srv/h@{SHA}\n", f"git+file:///srv/h@{SHA}", "local path"),
    ],
)
def test_addresses(repo, given, requirement, warning):
    source = install_source(repo.root, given)
    assert source[:2] == (NAMED + requirement, "")
    assert warning in source.warnings[0]
    assert "hunter2" not in str(source)


@pytest.mark.parametrize(
    "given",
    ["harness", "self-improving-harness==0.1", "./missing", "https://x/${{ secrets.A }}", " "],
)
def test_a_bare_name_or_nonsense_is_refused(repo, given):
    repo.write({"harness/pyproject.toml": ""})
    with pytest.raises(HarnessError, match="--source"):
        install_source(repo.root, given)


def test_a_copy_inside_the_repository_is_named_relatively(repo):
    repo.write({"vendor/harness/pyproject.toml": ""})
    assert install_source(repo.root, "vendor/harness").requirement == "./vendor/harness"
