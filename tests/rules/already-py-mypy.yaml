why: CI runs the type checker that the rule names, behind a runner prefix.
base: python-3
files:
  AGENTS.md: |
    # Apiary

    Apiary tracks hive weights for a beekeeping co-op.
    Scales report in grams, about once an hour.

    ## Typing

    - All code has to type-check under `mypy`.
    - Annotations are there for the reader first.

    ## Working style

    - Find the root cause before reaching for a workaround.
    - Small diffs get reviewed sooner.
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
          - run: uv run mypy .
  pyproject.toml: |
    [project]
    name = "apiary"
    version = "1.2.0"
    requires-python = ">=3.11"
    dependencies = []

    [dependency-groups]
    dev = ["mypy", "pytest", "ruff"]

    [tool.ruff]
    line-length = 100

    [tool.ruff.lint]
    select = ["E", "F", "I"]

    [tool.pytest.ini_options]
    pythonpath = ["src"]
rule_at: AGENTS.md:8
expect: enforced
