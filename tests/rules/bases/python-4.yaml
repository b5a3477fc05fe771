src/kiln/__init__.py: |
  """Kiln bookings for a pottery studio."""
src/kiln/cli.py: |
  from kiln.firings import Firing, cooling_hours


  def main() -> None:
      print(cooling_hours(Firing("guest", 1200)))
src/kiln/firings.py: |
  from dataclasses import dataclass


  @dataclass(frozen=True)
  class Firing:
      member: str
      peak: int


  def cooling_hours(firing: Firing) -> int:
      return firing.peak // 60
tests/test_firings.py: |
  from kiln.firings import Firing, cooling_hours


  def test_cooling() -> None:
      assert cooling_hours(Firing("Ida", 1200)) == 20
.github/workflows/ci.yml: |
  name: CI
  on:
    pull_request:
    push:
      branches: [main]
  jobs:
    check:
      runs-on: ubuntu-latest
      steps:
        - uses: actions/checkout@v4
        - uses: astral-sh/setup-uv@v5
        - run: uv sync
        - run: uv run ruff check .
        - run: uv run pytest
pyproject.toml: |
  [project]
  name = "kiln"
  version = "1.2.0"
  requires-python = ">=3.11"
  dependencies = []

  [dependency-groups]
  dev = ["pytest", "ruff"]

  [tool.pytest.ini_options]
  pythonpath = ["src"]

  [tool.ruff.lint]
  select = ["E", "F", "I"]
