why: One sentence names the wanted and the banned call, and the wrapper has to make the banned call itself.
base: python-1
files:
  AGENTS.md: |
    # Billing

    Billing turns metered usage into monthly invoices.

    ## Layout
    - `src/billing/invoices.py` adds up the lines of an invoice.
    - Amounts are whole cents; `total()` does no rounding.

    ## Conventions
    - Error messages should tell the reader what to try next.
    - Get the time from `billing.clock.now()` instead of calling `datetime.now()`, so that a billing run can be replayed.
    - Prefer a little repetition to the wrong abstraction.
  pyproject.toml: |
    [project]
    name = "billing"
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
    pythonpath = ["src"]
  src/billing/__init__.py: |
    """Monthly invoices from metered usage."""

    __version__ = "0.4.0"
  src/billing/clock.py: |
    from datetime import UTC, datetime

    _frozen: datetime | None = None


    def now() -> datetime:
        return _frozen or datetime.now(UTC)
  src/billing/invoices.py: |
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Line:
        label: str
        cents: int
        quantity: int = 1


    def total(lines: list[Line]) -> int:
        return sum(line.cents * line.quantity for line in lines)
  src/billing/periods.py: |
    from datetime import datetime

    from billing import clock


    def is_closed(end: datetime) -> bool:
        return end < clock.now()
  tests/test_invoices.py: |
    from billing.invoices import Line, total


    def test_total_counts_quantity() -> None:
        assert total([Line("seat", 900, 3), Line("setup", 500)]) == 3200
rule_at: AGENTS.md:11
expect: constraint
catches:
  src/billing/periods.py: |
    from datetime import datetime

    from billing import clock


    def is_closed(end: datetime) -> bool:
        return end < clock.now()


    def days_left(end: datetime) -> int:
        return (end - datetime.now(end.tzinfo)).days
passes:
  src/billing/periods.py: |
    from datetime import datetime

    from billing import clock


    def is_closed(end: datetime) -> bool:
        return end < clock.now()


    def days_left(end: datetime) -> int:
        # datetime.now() would ignore a replayed run.
        return (end - clock.now()).days
  src/billing/clock.py: |
    from datetime import UTC, datetime

    _frozen: datetime | None = None


    def now() -> datetime:
        return _frozen or datetime.now(UTC)


    def freeze() -> None:
        global _frozen
        _frozen = datetime.now(UTC)
