why: Only the heading limits the ban to tests.
base: python-4
files:
  CLAUDE.md: |
    # Kiln agent guide

    Kiln takes firing bookings for a shared pottery studio.

    ## Writing tests

    - Do not add an option where a good default would do.
    - Don't use `time.sleep()`. Advance the fake controller instead.

    ## Good to know

    - Don't let `src/kiln/cli.py` get clever; volunteers read it.
    - Be wary of growing `Firing` for the sake of a single caller.
    - `cooling_hours()` never looks at the weather, so summer estimates run short.
rule_at: CLAUDE.md:8
expect: constraint
catches:
  tests/test_firings.py: |
    import time

    from kiln.firings import Firing, cooling_hours


    def test_cooling() -> None:
        assert cooling_hours(Firing("Ida", 1200)) == 20


    def test_later() -> None:
        time.sleep(2)
        assert cooling_hours(Firing("Ida", 60)) == 1
passes:
  src/kiln/poll.py: |
    import time


    def wait_for(ready):
        while not ready():
            time.sleep(5)
