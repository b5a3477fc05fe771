why: A statement is banned in one folder and everyday in another.
base: python-3
files:
  CLAUDE.md: |
    # Apiary agent guide

    Apiary tracks hive weights for a beekeeping co-op.
    The seasonal arithmetic is in `src/apiary/hives.py`.

    ## Validation

    - **Do not** use `assert` statements under `src/`. We deploy with `-O`, which strips them.
    - Bad readings are common, so say which hive sent one.

    ## Working style

    - Avoid jargon in anything a customer will read.
    - Find the root cause before reaching for a workaround.
rule_at: CLAUDE.md:8
expect: constraint
catches:
  src/apiary/hives.py: |
    def gain(weights: list[int]) -> int:
        return weights[-1] - weights[0] if weights else 0


    def peak(weights: list[int]) -> int:
        assert weights, "no readings"
        return max(weights)
passes:
  src/apiary/hives.py: |
    def gain(weights: list[int]) -> int:
        return weights[-1] - weights[0] if weights else 0


    def assert_some(weights: list[int]) -> None:
        # An assert would vanish in production.
        if not weights:
            raise ValueError("no readings")
  tests/test_hives.py: |
    from apiary.hives import gain


    def test_gain() -> None:
        assert gain([100, 140]) == 40


    def test_empty() -> None:
        assert gain([]) == 0
