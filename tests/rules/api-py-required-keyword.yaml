why: The rule demands an argument rather than banning a name, and a good call may span lines.
base: python-1
files:
  AGENTS.md: |
    # Tides

    Tides collects harbour gauge readings and publishes daily extremes.

    ## Notes
    - `src/tides/readings.py` parses the gauges' rows.
    - Heights are metres above chart datum.

    ## Rules
    1. Error messages should tell the reader what to try next.
    2. Always pass `timeout=` to `subprocess.run()`; the gauge utility can hang for hours.
    3. Prefer a little repetition to the wrong abstraction.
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
  src/tides/gauge.py: |
    import subprocess


    def dump(port: str) -> str:
        done = subprocess.run(["gaugectl", "dump", port], capture_output=True, text=True, timeout=30)
        return done.stdout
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
expect: constraint
catches:
  src/tides/gauge.py: |
    import subprocess


    def dump(port: str) -> str:
        done = subprocess.run(["gaugectl", "dump", port], capture_output=True, text=True, timeout=30)
        return done.stdout


    def reset(port: str) -> None:
        subprocess.run(["gaugectl", "reset", port], check=True)
passes:
  src/tides/gauge.py: |
    import subprocess


    def dump(port: str) -> str:
        done = subprocess.run(["gaugectl", "dump", port], capture_output=True, text=True, timeout=30)
        return done.stdout


    def reset(port: str) -> None:
        subprocess.run(
            ["gaugectl", "reset", port],
            check=True,
            timeout=10,
        )
