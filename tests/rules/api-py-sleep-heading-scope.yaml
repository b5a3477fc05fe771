why: Only the heading confines the ban to the tests.
base: python-2
files:
  AGENTS.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Everywhere

    - Tests should read like a description of the behaviour.
    - Most of the maintainers are volunteers, so reviews can take a week.

    ## Inside `tests/`

    - No `time.sleep()`. The suite is slow enough already.
    - Give a fixture the name of the situation it sets up.
rule_at: AGENTS.md:12
expect: constraint
catches:
  tests/test_scale.py: |
    import time

    from apiary.core.honey import harvest


    def test_settles() -> None:
        time.sleep(0.5)
        assert harvest(2, 1) == 1
passes:
  src/apiary/core/scale.py: |
    import time


    def settle() -> None:
        time.sleep(0.5)
