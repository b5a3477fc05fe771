why: The tie runs one way, and is worded as a ban.
base: python-3
files:
  CONTRIBUTING.md: |
    # Contributing to Apiary

    Apiary tracks hive weights for a beekeeping co-op.
    Scales report in grams, about once an hour.

    ## The command line

    - Most members learned the tool from its manual.
    - Never change `src/apiary/cli.py` without also updating `man/apiary.1`.

    ## What reviewers look for

    - Never paper over a failure you don't understand.
    - Look for an existing helper before writing your own.
    - Test behaviour, not implementation details.
  man/apiary.1: |
    .TH APIARY 1
    .SH NAME
    apiary - report hive gain
rule_at: CONTRIBUTING.md:9
expect: constraint
catches:
  src/apiary/cli.py: |
    import sys

    from apiary.hives import gain


    def main() -> None:
        print(gain([int(arg) for arg in sys.argv[1:]]), "g")
passes:
  man/apiary.1: |
    .TH APIARY 1
    .SH NAME
    apiary - report hive gain
    .SH NOTES
    Weights are in grams.
  src/apiary/hives.py: |
    def gain(weights: list[int]) -> int:
        return weights[-1] - weights[0] if weights else 0


    def peak(weights: list[int]) -> int:
        return max(weights)
