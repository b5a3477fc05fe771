why: Ruff's T20 group is selected and CI runs ruff, so print is already stopped.
base: python-1
files:
  AGENTS.md: |
    # Tides

    Tides collects harbour gauge readings and publishes daily extremes.

    - `src/tides/readings.py` parses the gauges' rows.
    - Heights are metres above chart datum.

    ## Conventions

    - Match the style of the code around you.
    - Never use `print()`; send diagnostics to a logger.
    - Think twice before widening a public interface.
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
    select = ["E", "F", "I", "T20"]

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
rule_at: AGENTS.md:11
expect: enforced
