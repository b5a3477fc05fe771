why: A command is allowed only behind a prefix.
base: python-3
files:
  AGENTS.md: |
    # Apiary agent guide

    Apiary tracks hive weights for a beekeeping co-op. `gain()` is what members see on their weekly sheet.

    ## Environment

    - The system Python on the shed computer is years old.
    - Always invoke `pytest` through `uv run`, never bare.

    ## Principles

    - Do not guess at what the business wants.
    - Small diffs get reviewed sooner.
    - Find the root cause before reaching for a workaround.
rule_at: AGENTS.md:8
expect: constraint
blocks:
- pytest
- pytest tests/test_hives.py -x
- uv sync && pytest -q
allows:
- uv run pytest
- uv run pytest -k gain
- uv add --dev pytest
- rm -rf .pytest_cache
