why: A keyword is banned that is also an everyday word.
base: python-4
files:
  AGENTS.md: |
    # Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## Context

    - `tests/test_firings.py` is a good model of how much set-up a test needs.
    - A `Firing` stores its peak in degrees Celsius.

    ## State

    - The `global` statement is banned. Pass state in, or keep it on an object.
    - Never guess at a requirement that you could ask about.

    ## Mindset

    - Tell us about any corner you cut.
    - Test behaviour that someone depends on.
rule_at: AGENTS.md:12
expect: constraint
catches:
  src/kiln/firings.py: |
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Firing:
        member: str
        peak: int


    def cooling_hours(firing: Firing) -> int:
        return firing.peak // 60


    booked = 0


    def book() -> None:
        global booked
        booked += 1
passes:
  src/kiln/firings.py: |
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Firing:
        member: str
        peak: int


    def cooling_hours(firing: Firing) -> int:
        return firing.peak // 60


    def has_room(booked: int, global_limit: int) -> bool:
        # The limit is global to the studio.
        return booked < global_limit
