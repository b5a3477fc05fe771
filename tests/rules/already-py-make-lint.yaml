why: The rule names a make target that CI reaches through another target.
base: python-1
files:
  CONTRIBUTING.md: |
    # Contributing to Shelf

    Shelf is the lending service behind a town library's kiosks.
    `app/loans.py` works out due dates and fines.

    ## Before you open a pull request

    1. Read your own diff as a reviewer would.
    2. Run `make lint` and fix whatever it reports.
    3. Avoid building for needs that nobody has yet.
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
          - run: make ci
  Makefile: ".PHONY: ci lint test\n\nci: lint test\n\nlint:\n\tuv run ruff check .\n\ntest:\n\tuv run pytest\n"
  app/__init__.py: |
    """Lending service for the library kiosks."""
  app/loans.py: |
    from datetime import date, timedelta

    LOAN_DAYS = 21


    def due_date(borrowed: date) -> date:
        return borrowed + timedelta(days=LOAN_DAYS)


    def fine_cents(due: date, returned: date) -> int:
        return max((returned - due).days, 0) * 20
  pyproject.toml: |
    [project]
    name = "shelf"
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
    pythonpath = ["."]
  tests/test_loans.py: |
    from datetime import date

    from app.loans import fine_cents


    def test_early_return_is_free() -> None:
        assert fine_cents(date(2025, 3, 10), date(2025, 3, 8)) == 0
rule_at: CONTRIBUTING.md:9
expect: enforced
