why: Ruff's E group already rejects a bare except.
base: python-4
files:
  CLAUDE.md: |
    # Working on Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## Mindset

    * Avoid abbreviations that a newcomer would have to look up.
    * Prefer the dull solution.

    ## Exceptions

    * A bare `except:` is never acceptable.
    * Weigh a new dependency against the code it would save.

    ## Pointers

    * Don't let `src/kiln/cli.py` get clever; volunteers read it.
    * `tests/test_firings.py` is a good model of how much set-up a test needs.
rule_at: CLAUDE.md:12
expect: enforced
