why: Whether a mock hides the subject of a test needs a reader.
base: python-4
files:
  AGENTS.md: |
    # Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## Working with us

    - Prefer the dull solution.
    - Never guess at a requirement that you could ask about.

    ## Tests

    - Don't use `mock.patch` to paper over a design that is hard to test.
    - Do not add an option where a good default would do.

    ## Good to know

    - `src/kiln/firings.py` models one load, from booking to unloading.
    - `tests/test_firings.py` is a good model of how much set-up a test needs.
rule_at: AGENTS.md:12
expect: nothing
