why: Ruff's F group already rejects wildcard imports.
base: python-4
files:
  .github/copilot-instructions.md: |
    # Working on Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## Pointers

    - Don't let `src/kiln/cli.py` get clever; volunteers read it.
    - Reach for a `dataclass` once a tuple gets hard to follow.
    - `tests/test_firings.py` is a good model of how much set-up a test needs.

    ## Imports

    - Wildcard imports (`from x import *`) are not allowed.
    - Never guess at a requirement that you could ask about.

    ## Review culture

    - Prefer the dull solution.
    - Always think about who gets woken if this breaks.
rule_at: .github/copilot-instructions.md:13
expect: enforced
