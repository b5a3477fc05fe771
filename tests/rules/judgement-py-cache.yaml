why: The ban depends on what a function means.
base: python-4
files:
  .github/copilot-instructions.md: |
    # Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## Pointers

    - Reach for a `dataclass` once a tuple gets hard to follow.
    - A `Firing` stores its peak in degrees Celsius.

    ## Performance

    - Never put `functools.cache` on a function whose answer can go stale.
    - Tell us about any corner you cut.
rule_at: .github/copilot-instructions.md:12
expect: nothing
