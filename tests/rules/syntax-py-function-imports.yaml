why: The construct is named in plain words, and an indented import is not always inside a function.
base: python-1
files:
  AGENTS.md: |
    # Billing

    Billing turns metered usage into monthly invoices.
    `src/billing/invoices.py` adds up the lines of an invoice.

    ## Python style

    - Ask when a requirement can be read two ways.
    - No imports inside functions in `src/`. A missing package should stop us at start-up, not halfway through a run.
    - Do not tidy unrelated code while fixing a bug.

    ## Tests

    - Test behaviour that a user could notice, not private details.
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
rule_at: AGENTS.md:9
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
        return sum(line.cents * line.quantity for line in lines)


    def to_json(lines: list[Line]) -> str:
        import json

        return json.dumps({"total": total(lines)})
passes:
  src/billing/export.py: |
    import json
    from typing import TYPE_CHECKING

    if TYPE_CHECKING:
        from billing.invoices import Line


    def to_json(line: "Line") -> str:
        return json.dumps({line.label: line.cents})
  tests/test_invoices.py: |
    from billing.invoices import Line, total


    def test_total_counts_quantity() -> None:
        assert total([Line("seat", 900, 3), Line("setup", 500)]) == 3200


    def test_has_a_version() -> None:
        import billing

        assert billing.__version__
