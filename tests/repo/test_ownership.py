"""A checkout that belongs to another user, as in a container job or on a self-hosted runner."""

import os
from unittest import mock

import pytest

NO_FIXME = "rule: No FIXME.\nenforcement: deterministic\ncheck: {regex: FIXME}\n"
ASKS_GIT = (
    "rule: It is named.\nenforcement: deterministic\ncheck: {command: git config shop.name}\n"
)


@pytest.fixture
def foreign(repo):
    """Runs harness, with these variables, in a repository that git takes for someone else's."""
    repo.commit({"constraints/no-fixme.yaml": NO_FIXME, "src/app.py": ""})
    repo.write({"src/app.py": "# FIXME\n"})

    def run(*words, folder="", **env):
        if os.geteuid():
            env["GIT_TEST_ASSUME_DIFFERENT_OWNER"] = "1"
        else:
            for path in (repo.root, repo.root / ".git"):
                os.chown(path, 54321, -1)
        with mock.patch.dict(os.environ, GIT_CONFIG_NOSYSTEM="1", **env):
            return repo.harness(*words, "-C", str(repo.root / folder))

    return run


def job(workspace):
    return {"GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": str(workspace)}


@pytest.mark.parametrize("folder", ["", "src"])
def test_a_job_trusts_its_workspace_and_writes_no_config(repo, foreign, tmp_path, folder):
    config, link = tmp_path / "gitconfig", tmp_path / "link"
    link.symlink_to(repo.root)
    done = foreign("pr", folder=folder, GIT_CONFIG_GLOBAL=str(config), **job(link))
    assert (done.code, done.err) == (1, "")
    assert "src/app.py:1: no-fixme" in done.out
    assert not config.exists()


def test_the_jobs_own_git_settings_stay(repo, foreign):
    repo.write({"constraints/named.yaml": ASKS_GIT, "src/app.py": ""})
    own = {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": "shop.name", "GIT_CONFIG_VALUE_0": "x"}
    assert foreign("check", **job(repo.root)).code == 1
    assert "2 checks passed" in foreign("check", **job(repo.root), **own).out


@pytest.mark.parametrize(("command", "folder"), [("pr", ""), ("audit", ""), ("audit", "src")])
def test_elsewhere_it_names_the_cause_and_the_command(repo, foreign, command, folder):
    done = foreign(command, folder=folder, GITHUB_WORKSPACE=str(repo.root))
    assert done.code == 2
    assert "belongs to another user" in done.err
    assert done.err.endswith(f"git config --global --add safe.directory {repo.root}\n")


def test_a_job_trusts_no_other_folder(repo, foreign):
    assert "belongs to another user" in foreign("pr", **job(repo.root.parent)).err
