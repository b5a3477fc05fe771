import os
import sysconfig

import pytest

from tests.support import Repo


@pytest.fixture(autouse=True)
def no_outside_settings(monkeypatch):
    """A developer's credentials, and the job that runs these tests, must not reach the product."""
    for name in list(os.environ):
        if name.startswith(("ANTHROPIC_", "GITHUB_", "GH_", "HARNESS_", "GIT_")):
            monkeypatch.delenv(name)
    # The pinned linters are found even when the virtual environment is not activated.
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "test")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "test@example.invalid")


@pytest.fixture
def repo(tmp_path, no_outside_settings):
    return Repo(tmp_path / "repo")
