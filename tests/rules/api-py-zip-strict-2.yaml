why: A keyword is required, and the good call spans lines.
base: python-4
files:
  AGENTS.md: |
    # Working on Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## Working with us

    - Tell us about any corner you cut.
    - Avoid abbreviations that a newcomer would have to look up.

    ## Sensor data

    - Never guess at a requirement that you could ask about.
    - When you call `zip()`, always give it `strict=`. Dropped samples have bitten us twice.

    ## Around the code

    - Be wary of growing `Firing` for the sake of a single caller.
    - Don't let `src/kiln/cli.py` get clever; volunteers read it.
    - `tests/test_firings.py` is a good model of how much set-up a test needs.
rule_at: AGENTS.md:13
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


    def curve(minutes, degrees):
        return list(zip(minutes, degrees))
passes:
  src/kiln/firings.py: |
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Firing:
        member: str
        peak: int


    def cooling_hours(firing: Firing) -> int:
        return firing.peak // 60


    def curve(minutes, degrees):
        pairs = zip(
            sorted(minutes),
            degrees,
            strict=True,
        )
        return list(pairs)
