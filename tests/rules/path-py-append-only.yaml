why: Existing files in a folder are frozen, while adding a new one is the wanted way.
base: python-1
files:
  AGENTS.md: |
    # Shelf

    Shelf is the lending service behind a town library's kiosks.
    `app/loans.py` works out due dates and fines.

    ## Database

    Each branch library applies migrations overnight.
    Never change an existing file in `migrations/`. Add a new one instead.

    ## General

    - Split a function once it is hard to describe in a sentence.
    - Error messages should tell the reader what to try next.
  app/__init__.py: |
    """Lending service for the library kiosks."""
  app/loans.py: |
    from datetime import date, timedelta

    LOAN_DAYS = 21


    def due_date(borrowed: date) -> date:
        return borrowed + timedelta(days=LOAN_DAYS)


    def fine_cents(due: date, returned: date) -> int:
        return max((returned - due).days, 0) * 20
  migrations/0001_loans.sql: |
    create table loans (
      id integer primary key,
      barcode text not null,
      due date not null
    );
  migrations/0002_patrons.sql: |
    create table patrons (
      card text primary key,
      name text not null
    );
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
rule_at: AGENTS.md:9
expect: constraint
catches:
  migrations/0002_patrons.sql: |
    create table patrons (
      card text primary key,
      name text not null,
      email text
    );
passes:
  migrations/0003_patron_email.sql: |
    alter table patrons add column email text;
