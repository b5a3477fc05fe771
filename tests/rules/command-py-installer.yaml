why: One installer is banned, and its name also turns up as harmless text in other commands.
base: python-1
files:
  AGENTS.md: |
    # Billing

    Billing turns metered usage into monthly invoices.

    ## Environment

    - The project targets Python 3.11 and later.
    - Add packages with `uv add`. Never run `pip install`.

    ## Code

    - Split a function once it is hard to describe in a sentence.
    - Error messages should tell the reader what to try next.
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
rule_at: AGENTS.md:8
expect: constraint
blocks:
- pip install rich
- python -m pip install -e .
- cd src && pip install rich
allows:
- uv add rich
- uv run pytest
- grep -rn 'pip install' .
- git commit -m 'Drop pip install from the guide'
