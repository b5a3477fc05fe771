why: It has the shape of a co-change rule, but whether it applies to a change is a matter of opinion.
base: python-1
files:
  CONTRIBUTING.md: |
    # Contributing

    Billing turns metered usage into monthly invoices. `src/billing/invoices.py` adds up the lines of an invoice.

    ## Documentation

    If a change in `src/billing/` would surprise someone in finance, consider a note in `docs/finance.md`.
    Most changes do not need one.

    ## Reviews

    - Name things in the words our users would use.
    - Split a function once it is hard to describe in a sentence.
  docs/finance.md: |
    # Notes for finance

    Totals are whole cents and leave out tax.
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
  src/billing/invoices.py: |
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Line:
        label: str
        cents: int
        quantity: int = 1


    def total(lines: list[Line]) -> int:
        return sum(line.cents * line.quantity for line in lines)
  tests/test_invoices.py: |
    from billing.invoices import Line, total


    def test_total_counts_quantity() -> None:
        assert total([Line("seat", 900, 3), Line("setup", 500)]) == 3200
rule_at: CONTRIBUTING.md:7
expect: nothing
