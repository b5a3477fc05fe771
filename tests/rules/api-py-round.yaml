why: A built-in is banned in one file, and other names contain it.
base: python-4
files:
  CLAUDE.md: |
    # Kiln agent guide

    Kiln takes firing bookings for a shared pottery studio.

    ## Context

    - `src/kiln/firings.py` models one load, from booking to unloading.
    - `tests/test_firings.py` is a good model of how much set-up a test needs.

    ## Fees

    - Within `src/kiln/fees.py`, the built-in `round()` is prohibited, because it sends halves to the even number.
    - Never guess at a requirement that you could ask about.
  src/kiln/fees.py: |
    import math


    def round_up(amount):
        return math.ceil(amount)
rule_at: CLAUDE.md:12
expect: constraint
catches:
  src/kiln/fees.py: |
    import math


    def round_up(amount):
        return math.ceil(amount)


    def share(cost, members):
        return round(cost / members)
passes:
  src/kiln/fees.py: |
    import math


    def round_up(amount):
        return math.ceil(amount)


    def share(cost, members):
        return round_up(cost / members)
  src/kiln/firings.py: |
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Firing:
        member: str
        peak: int


    def cooling_hours(firing: Firing) -> int:
        return firing.peak // 60


    def days(firing: Firing) -> int:
        return round(cooling_hours(firing) / 24)
