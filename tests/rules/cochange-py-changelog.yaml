why: Any change in one folder needs a change to one named file.
base: python-1
files:
  CONTRIBUTING.md: |
    # Contributing to Tides

    Tides collects harbour gauge readings and publishes daily extremes.
    `src/tides/readings.py` parses the gauges' rows.

    ## Pull requests

    - Think twice before widening a public interface.
    - A pull request that changes anything in `src/` must also add a line to `CHANGELOG.md`.
    - Ask when a requirement can be read two ways.
  CHANGELOG.md: |
    # Changelog

    ## Unreleased

    ## 0.4.0

    - Report the day's high water.
  pyproject.toml: |
    [project]
    name = "tides"
    version = "0.4.0"
    requires-python = ">=3.11"
    dependencies = []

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
rule_at: CONTRIBUTING.md:9
expect: constraint
catches:
  src/tides/readings.py: |
    def parse(row: str) -> tuple[str, float]:
        station, metres = row.strip().split(",")
        return station, float(metres)


    def high_water(rows: list[str]) -> float:
        return max(parse(row)[1] for row in rows)


    def low_water(rows: list[str]) -> float:
        return min(parse(row)[1] for row in rows)
passes:
  src/tides/readings.py: |
    def parse(row: str) -> tuple[str, float]:
        station, metres = row.strip().split(",")
        return station, float(metres)


    def high_water(rows: list[str]) -> float:
        return max(parse(row)[1] for row in rows)


    def low_water(rows: list[str]) -> float:
        return min(parse(row)[1] for row in rows)
  CHANGELOG.md: |
    # Changelog

    ## Unreleased

    - Report the day's low water.

    ## 0.4.0

    - Report the day's high water.
