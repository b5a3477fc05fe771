why: A keyword is demanded of a builtin whose name begins another function's name.
base: python-3
files:
  .github/copilot-instructions.md: |
    # Apiary

    Apiary tracks hive weights for a beekeeping co-op.
    The seasonal arithmetic is in `src/apiary/hives.py`.

    ## Working style

    - Never paper over a failure you don't understand.
    - Don't add an abstraction for a single caller.
    - Prefer boring solutions to clever ones.

    ## Readings

    When you call `zip()`, always spell out `strict=`. We once lost a week of readings
    to two lists of different lengths.
rule_at: .github/copilot-instructions.md:14
expect: constraint
catches:
  src/apiary/hives.py: |
    def gain(weights: list[int]) -> int:
        return weights[-1] - weights[0] if weights else 0


    def by_day(days: list[str], weights: list[int]) -> dict[str, int]:
        return dict(zip(sorted(days), weights))
passes:
  src/apiary/days.py: |
    from itertools import zip_longest


    def by_day(days: list[str], weights: list[int]) -> dict[str, int]:
        pairs = zip(
            sorted(days),
            weights,
            strict=True,
        )
        return dict(pairs)


    def padded(a: list[int], b: list[int]) -> list[tuple[int, int]]:
        return list(zip_longest(a, b, fillvalue=0))
