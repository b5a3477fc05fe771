import pytest

from tests.fleet.clones import Fleet
from tests.rigs.fixtures import act, elsewhere, hub, product  # noqa: F401


@pytest.fixture
def fleet(tmp_path, repo, monkeypatch):
    monkeypatch.setenv("HARNESS_CACHE_DIR", str(tmp_path / "cache"))
    return Fleet(tmp_path / "clones", repo)
