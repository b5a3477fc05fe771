why: A tool must be run behind a prefix.
base: python-4
files:
  .github/copilot-instructions.md: |
    # Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## Pointers

    - Be wary of growing `Firing` for the sake of a single caller.
    - A `Firing` stores its peak in degrees Celsius.

    ## Running things

    - Tests always go through `uv run pytest`, never bare `pytest`, which picks up the system Python.
    - If the design feels forced, stop and talk it over.

    ## In general

    - Prefer the dull solution.
    - Leave a short note when you choose the less obvious route.
rule_at: .github/copilot-instructions.md:12
expect: constraint
blocks:
- pytest
- pytest tests/test_firings.py -x
- uv sync && pytest -q
allows:
- uv run pytest
- uv run pytest -k cooling
- uv add --dev pytest
- rm -rf .pytest_cache
