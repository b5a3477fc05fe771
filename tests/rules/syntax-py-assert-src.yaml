why: A statement is banned in one tree and normal in another.
base: python-2
files:
  .github/copilot-instructions.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Checks

    - `assert` statements are not allowed under `src/`, because production runs with `-O`.
    - Small reviews get better answers than large ones.
    - Say so in your summary if you had to guess.
rule_at: .github/copilot-instructions.md:7
expect: constraint
catches:
  src/apiary/core/honey.py: |
    def harvest(before: float, after: float) -> float:
        return max(before - after, 0.0)


    def jars(kg: float) -> int:
        assert kg >= 0
        return int(kg / 0.34)
passes:
  src/apiary/core/honey.py: |
    def harvest(before: float, after: float) -> float:
        return max(before - after, 0.0)


    def assert_weight(kg: float) -> None:
        if kg < 0:
            raise ValueError("negative weight")
  tests/test_honey.py: |
    from apiary.core.honey import harvest


    def test_harvest() -> None:
        assert harvest(40, 31) == 9


    def test_never_negative() -> None:
        assert harvest(1, 2) == 0
