why: What may not be logged cannot be told from the call.
base: python-4
files:
  CONTRIBUTING.md: |
    # Contributing to Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## Orientation

    - The front desk's terminal starts at `main()` in `src/kiln/cli.py`.
    - Be wary of growing `Firing` for the sake of a single caller.

    ## Privacy

    - Never pass anything a member would consider private to `logger.info()`.
    - Comments are for the why.

    ## Review culture

    - Leave a short note when you choose the less obvious route.
    - Always think about who gets woken if this breaks.
rule_at: CONTRIBUTING.md:12
expect: nothing
