why: The banned clause usually appears with an as-name, and a sub-bullet exempts one file.
base: python-1
files:
  CLAUDE.md: |
    # Shelf

    Shelf is the lending service behind a town library's kiosks. `app/loans.py` works out due dates and fines.

    ## Failures

    - A patron at a kiosk should see a message that they can act on.
    - **Never** write `except Exception`; name the errors that you expect.
      - Exception: `app/worker.py`, whose loop has to outlive any one job.

    ## Reviews

    - Say plainly what you were unable to verify.
    - Avoid building for needs that nobody has yet.
  app/__init__.py: |
    """Lending service for the library kiosks."""
  app/loans.py: |
    from datetime import date, timedelta

    LOAN_DAYS = 21


    def due_date(borrowed: date) -> date:
        return borrowed + timedelta(days=LOAN_DAYS)


    def fine_cents(due: date, returned: date) -> int:
        return max((returned - due).days, 0) * 20
  app/worker.py: |
    import logging
    from collections.abc import Callable

    log = logging.getLogger(__name__)


    def drain(jobs: list[Callable[[], None]]) -> None:
        for job in jobs:
            try:
                job()
            except Exception:
                log.exception("job failed")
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
expect: constraint
catches:
  app/loans.py: |
    from datetime import date, timedelta

    LOAN_DAYS = 21


    def due_date(borrowed: date) -> date:
        return borrowed + timedelta(days=LOAN_DAYS)


    def fine_cents(due: date, returned: date) -> int:
        return max((returned - due).days, 0) * 20


    def read_day(text: str) -> date:
        try:
            return date.fromisoformat(text)
        except Exception as error:
            raise LookupError(text) from error
passes:
  app/loans.py: |
    from datetime import date, timedelta

    LOAN_DAYS = 21


    def due_date(borrowed: date) -> date:
        return borrowed + timedelta(days=LOAN_DAYS)


    def fine_cents(due: date, returned: date) -> int:
        return max((returned - due).days, 0) * 20


    def read_day(text: str) -> date:
        try:
            return date.fromisoformat(text)
        except ValueError as error:  # narrower than except Exception
            raise LookupError(text) from error
  app/worker.py: |
    import logging
    from collections.abc import Callable

    log = logging.getLogger(__name__)


    def drain(jobs: list[Callable[[], None]]) -> None:
        for job in jobs:
            try:
                job()
            except Exception:
                log.exception("job failed")


    def shut_down(hook: Callable[[], None]) -> None:
        try:
            hook()
        except Exception as error:
            log.warning("hook failed: %s", error)
