"""Fixtures for the stand-ins. A folder's conftest.py imports the ones that its tests use."""

import pytest


@pytest.fixture
def hub(tmp_path, no_outside_settings, monkeypatch):
    from tests.rigs.github.fake import FakeGitHub

    monkeypatch.setattr("harness.github.client.WRITE_PAUSE", 0)
    with FakeGitHub(tmp_path / "github") as fake:
        yield fake


@pytest.fixture
def signed_in(hub, repo, monkeypatch):
    """`repo` as a clone of the fake's repository, with a token in the environment."""
    repo.commit({"README.md": "# Shop\n"})
    hub.push(repo)
    repo.git("remote", "add", "origin", hub.clone_url)
    monkeypatch.setenv("GITHUB_SERVER_URL", hub.url)
    monkeypatch.setenv("GITHUB_TOKEN", hub.token())
    return repo


@pytest.fixture(scope="session")
def product(tmp_path_factory):
    from tests.rigs.act import export_project

    return export_project(tmp_path_factory.mktemp("product"))


@pytest.fixture
def act(hub, product):
    from tests.rigs.act import Act

    return Act(hub, product, product.with_name("installs"))


@pytest.fixture
def shop(hub, repo):
    from tests.rigs.shop import Shop

    return Shop(hub, repo)


@pytest.fixture
def jobs(hub, repo):
    from tests.rigs.weekly import Jobs

    return Jobs(hub, repo)


@pytest.fixture
def team(hub, repo):
    from tests.rigs.team import Team

    return Team(hub, repo)


@pytest.fixture
def elsewhere(tmp_path, monkeypatch, no_outside_settings):
    from tests.rigs.elsewhere import Elsewhere

    return Elsewhere(tmp_path, monkeypatch)
