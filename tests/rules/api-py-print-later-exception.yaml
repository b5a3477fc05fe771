why: Ruff runs in CI but without T201, and the exception comes two sentences after the ban.
base: python-1
files:
  .github/copilot-instructions.md: |
    # Instructions for Copilot

    Billing turns metered usage into monthly invoices. `src/billing/invoices.py` adds up the lines of an invoice.

    ## Output

    Do not call `print()`. Anything written to stdout ends up in the file that finance imports.
    The one exception is `src/billing/cli.py`, which writes that file.

    ## General

    Keep each change about one thing. Never trade clarity for a speed-up you have not measured.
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
  src/billing/cli.py: |
    from billing.invoices import Line, total


    def report(lines: list[Line]) -> None:
        print(f"total,{total(lines)}")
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
rule_at: .github/copilot-instructions.md:7
expect: constraint
catches:
  src/billing/invoices.py: |
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Line:
        label: str
        cents: int
        quantity: int = 1


    def total(lines: list[Line]) -> int:
        print("adding", len(lines), "lines")
        return sum(line.cents * line.quantity for line in lines)
passes:
  src/billing/cli.py: |
    from billing.invoices import Line, total


    def report(lines: list[Line]) -> None:
        print("label,cents")
        print(f"total,{total(lines)}")
  src/billing/invoices.py: |
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Line:
        label: str
        cents: int
        quantity: int = 1


    def total(lines: list[Line]) -> int:
        return sum(line.cents * line.quantity for line in lines)


    def fingerprint(lines: list[Line]) -> str:
        """Return a short key that is safe to print() on a receipt."""
        return f"{len(lines)}-{total(lines)}"
