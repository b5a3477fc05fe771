import pytest


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch, no_outside_settings):
    monkeypatch.setenv("HARNESS_CACHE_DIR", str(tmp_path / "cache"))
