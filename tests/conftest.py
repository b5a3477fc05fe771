import os
import sysconfig

import pytest

from tests.support import Repo, own_environment


@pytest.fixture(autouse=True)
def no_outside_settings(monkeypatch):
    wanted = own_environment(os.environ, sysconfig.get_path("scripts"))
    for name in os.environ.keys() - wanted.keys():
        monkeypatch.delenv(name)
    for name, value in wanted.items() - os.environ.items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def repo(tmp_path, no_outside_settings):
    return Repo(tmp_path / "repo")
