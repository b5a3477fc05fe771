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
src/apiary/__init__.py: |
  """Hive records for a beekeeping club."""
src/apiary/core/__init__.py: |
  """Calculations."""
src/apiary/core/honey.py: |
  def harvest(before: float, after: float) -> float:
      return max(before - after, 0.0)
src/apiary/web/__init__.py: |
  """Pages."""
src/apiary/web/pages.py: |
  from apiary.core.honey import harvest


  def summary(before: float, after: float) -> str:
      return f"{harvest(before, after):.1f} kg"
tests/test_honey.py: |
  from apiary.core.honey import harvest


  def test_harvest() -> None:
      assert harvest(40, 31) == 9
pyproject.toml: |
  [project]
  name = "apiary"
  version = "1.2.0"
  requires-python = ">=3.11"
  dependencies = []

  [dependency-groups]
  dev = ["pytest", "ruff"]

  [tool.ruff]
  line-length = 100

  [tool.ruff.lint]
  select = ["E", "F"]

  [tool.pytest.ini_options]
  pythonpath = ["src"]
