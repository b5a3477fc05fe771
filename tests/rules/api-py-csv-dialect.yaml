why: An argument is demanded, and the good call gives it on a later line.
base: python-3
files:
  CONTRIBUTING.md: |
    # Contributing to Apiary

    Apiary tracks hive weights for a beekeeping co-op.
    Scales report in grams, about once an hour.

    ## Principles

    - Prefer boring solutions to clever ones.
    - Edge cases deserve as much thought as the happy path.
    - Avoid jargon in anything a customer will read.

    ## Exports

    Every `csv.writer()` call needs an explicit `lineterminator=` argument. The co-op's
    accounts package chokes on the default.
rule_at: CONTRIBUTING.md:14
expect: constraint
catches:
  src/apiary/export.py: |
    import csv
    from typing import TextIO


    def dump(out: TextIO, rows: list[list[int]]) -> None:
        csv.writer(out, delimiter=";").writerows(rows)
passes:
  src/apiary/export.py: |
    import csv
    from typing import TextIO


    def dump(out: TextIO, rows: list[list[int]]) -> None:
        csv.writer(
            out,
            lineterminator="\n",
        ).writerows(rows)


    def load(text: TextIO) -> list[list[str]]:
        return list(csv.reader(text))
