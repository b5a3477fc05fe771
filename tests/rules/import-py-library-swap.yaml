why: A terse use-this-not-that names two libraries, and the banned one is also an everyday word.
base: python-1
files:
  CLAUDE.md: |
    # Tides

    Tides collects harbour gauge readings and publishes daily extremes.

    ## Facts
    - `src/tides/readings.py` parses the gauges' rows.
    - Heights are metres above chart datum.

    ## Preferences
    - Never trade clarity for a speed-up you have not measured.
    - HTTP: use `httpx`, not `requests`
    - Say plainly what you were unable to verify.
  pyproject.toml: |
    [project]
    name = "tides"
    version = "0.4.0"
    requires-python = ">=3.11"
    dependencies = ["httpx"]

    [dependency-groups]
    dev = ["pytest", "ruff"]

    [tool.ruff]
    line-length = 100

    [tool.ruff.lint]
    select = ["E", "F", "I"]

    [tool.pytest.ini_options]
    pythonpath = ["src"]
  src/tides/__init__.py: |
    """Harbour gauge readings."""

    __version__ = "0.4.0"
  src/tides/feed.py: |
    import httpx


    def download(url: str) -> list[str]:
        return httpx.get(url, timeout=10).text.splitlines()
  src/tides/readings.py: |
    def parse(row: str) -> tuple[str, float]:
        station, metres = row.strip().split(",")
        return station, float(metres)


    def high_water(rows: list[str]) -> float:
        return max(parse(row)[1] for row in rows)
  tests/test_readings.py: |
    from tides.readings import high_water


    def test_high_water() -> None:
        assert high_water(["quay,1.2", "quay,3.4"]) == 3.4
rule_at: CLAUDE.md:11
expect: constraint
catches:
  src/tides/publish.py: |
    from requests import post


    def publish(url: str, metres: float) -> None:
        post(url, json={"high_water": metres}, timeout=10).raise_for_status()
passes:
  src/tides/feed.py: |
    import httpx


    def download(url: str) -> list[str]:
        return httpx.get(url, timeout=10).text.splitlines()


    def download_all(urls: list[str]) -> list[str]:
        # The harbour office asks us to import requests for one day at a time.
        requests = [httpx.Request("GET", url) for url in urls]
        requests.reverse()
        with httpx.Client() as client:
            return [client.send(request).text for request in requests]
