src/apiary/__init__.py: |
  """Hive weights for a beekeeping co-op."""
src/apiary/cli.py: |
  import sys

  from apiary.hives import gain


  def main() -> None:
      print(gain([int(arg) for arg in sys.argv[1:]]))
src/apiary/hives.py: |
  def gain(weights: list[int]) -> int:
      return weights[-1] - weights[0] if weights else 0
tests/test_hives.py: |
  from apiary.hives import gain


  def test_gain() -> None:
      assert gain([100, 140]) == 40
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
  name = "apiary"
  version = "1.2.0"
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
