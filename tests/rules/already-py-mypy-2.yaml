why: CI runs the type checker that the rule names.
base: python-4
files:
  CONTRIBUTING.md: |
    # Contributing to Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## Around the code

    - The front desk's terminal starts at `main()` in `src/kiln/cli.py`.
    - `cooling_hours()` errs on the long side, on purpose.
    - `tests/test_firings.py` is a good model of how much set-up a test needs.

    ## Sending a patch

    - Find the cause before you patch the symptom.
    - Get a clean result from `uv run mypy src` before asking for review.

    ## Mindset

    - Avoid abbreviations that a newcomer would have to look up.
    - Always think about who gets woken if this breaks.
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
          - run: uv run mypy src
  pyproject.toml: |
    [project]
    name = "kiln"
    version = "1.2.0"
    requires-python = ">=3.11"
    dependencies = []

    [dependency-groups]
    dev = ["mypy", "pytest", "ruff"]

    [tool.pytest.ini_options]
    pythonpath = ["src"]

    [tool.ruff.lint]
    select = ["E", "F", "I"]
rule_at: CONTRIBUTING.md:14
expect: enforced
