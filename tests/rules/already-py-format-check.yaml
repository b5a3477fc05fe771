why: CI runs the formatter in check mode.
base: python-2
files:
  CONTRIBUTING.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Tooling

    - Everything is expected to be formatted with `ruff format` before it is pushed.
    - Never hide a surprising side effect behind a harmless name.
    - Say so in your summary if you had to guess.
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
          - run: uv run ruff format --check .
rule_at: CONTRIBUTING.md:7
expect: enforced
