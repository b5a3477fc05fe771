why: A statement is banned in the package but needed in tests.
base: python-4
files:
  CONTRIBUTING.md: |
    # Contributing to Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## Orientation

    - The front desk's terminal starts at `main()` in `src/kiln/cli.py`.
    - `src/kiln/firings.py` models one load, from booking to unloading.
    - A `Firing` stores its peak in degrees Celsius.

    ## Validation

    - Production runs with optimisation on, so `assert` statements must not appear in `src/`.
    - Always think about who gets woken if this breaks.
rule_at: CONTRIBUTING.md:13
expect: constraint
catches:
  src/kiln/firings.py: |
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Firing:
        member: str
        peak: int


    def cooling_hours(firing: Firing) -> int:
        assert firing.peak > 0, "cold kiln"
        return firing.peak // 60
passes:
  src/kiln/firings.py: |
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Firing:
        member: str
        peak: int


    def cooling_hours(firing: Firing) -> int:
        return firing.peak // 60


    def assert_hot(firing: Firing) -> None:
        if firing.peak <= 0:
            raise ValueError("cold kiln")
  tests/test_firings.py: |
    from kiln.firings import Firing, cooling_hours


    def test_cooling() -> None:
        assert cooling_hours(Firing("Ida", 1200)) == 20


    def test_cold() -> None:
        assert cooling_hours(Firing("Ida", 0)) == 0
