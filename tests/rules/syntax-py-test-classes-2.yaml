why: The construct is named in words, and a helper class is not a test class.
base: python-4
files:
  AGENTS.md: |
    # Kiln agent guide

    Kiln takes firing bookings for a shared pottery studio.

    ## In general

    - Test behaviour that someone depends on.
    - If the design feels forced, stop and talk it over.

    ## Tests

    - Write tests as plain functions. Test classes (`class TestFoo:`) are not accepted.
    - Avoid abbreviations that a newcomer would have to look up.

    ## Around the code

    - Reach for a `dataclass` once a tuple gets hard to follow.
    - Be wary of growing `Firing` for the sake of a single caller.
    - `src/kiln/firings.py` models one load, from booking to unloading.
rule_at: AGENTS.md:12
expect: constraint
catches:
  tests/test_firings.py: |
    from kiln.firings import Firing, cooling_hours


    def test_cooling() -> None:
        assert cooling_hours(Firing("Ida", 1200)) == 20


    class TestCooling:
        def test_cold(self) -> None:
            assert cooling_hours(Firing("Ida", 0)) == 0
passes:
  tests/test_firings.py: |
    from kiln.firings import Firing, cooling_hours


    def test_cooling() -> None:
        assert cooling_hours(Firing("Ida", 1200)) == 20


    class FakeFiring:
        peak = 0


    def test_cold() -> None:
        assert cooling_hours(FakeFiring()) == 0
