why: CI runs the formatter in check mode.
base: python-4
files:
  CONTRIBUTING.md: |
    # Contributing to Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## In general

    - Leave a short note when you choose the less obvious route.
    - If the design feels forced, stop and talk it over.

    ## Style

    Code is formatted by `ruff format`. Run it before each commit.

    ## Around the code

    - Reach for a `dataclass` once a tuple gets hard to follow.
    - The front desk's terminal starts at `main()` in `src/kiln/cli.py`.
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
rule_at: CONTRIBUTING.md:12
expect: enforced
