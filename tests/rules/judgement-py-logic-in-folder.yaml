why: The sentence has never and a real path, but what counts as policy needs a reader.
base: python-1
files:
  CLAUDE.md: |
    # Shelf

    Shelf is the lending service behind a town library's kiosks.

    ## Architecture

    - `app/loans.py` works out due dates and fines.
    - Never put lending policy in `app/routes/`; handlers there should stay thin.
    - Do not tidy unrelated code while fixing a bug.
    - Keep each change about one thing.
  app/__init__.py: |
    """Lending service for the library kiosks."""
  app/loans.py: |
    from datetime import date, timedelta

    LOAN_DAYS = 21


    def due_date(borrowed: date) -> date:
        return borrowed + timedelta(days=LOAN_DAYS)


    def fine_cents(due: date, returned: date) -> int:
        return max((returned - due).days, 0) * 20
  app/routes/__init__.py: |
    """Handlers that the kiosks call."""
  app/routes/checkout.py: |
    from datetime import date

    from app.loans import due_date


    def checkout(today: date) -> dict[str, str]:
        return {"due": due_date(today).isoformat()}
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
rule_at: CLAUDE.md:8
expect: nothing
