why: A generated file may change only along with its named source.
base: python-3
files:
  CLAUDE.md: |
    # Working on Apiary

    Apiary tracks hive weights for a beekeeping co-op.
    Scales report in grams, about once an hour.

    ## Generated code

    Don't hand-edit `src/apiary/_breeds.py`. It is generated from `data/breeds.csv` by `make breeds`, which will overwrite your change.

    ## What reviewers look for

    - Always explain a surprising decision to the reviewer.
    - Don't add an abstraction for a single caller.
    - Small diffs get reviewed sooner.
  Makefile: "breeds:\n\tpython tools/breeds.py > src/apiary/_breeds.py\n"
  data/breeds.csv: |
    buckfast
    carniolan
  src/apiary/_breeds.py: |
    BREEDS = ['buckfast', 'carniolan']
  tools/breeds.py: |
    from pathlib import Path

    print("BREEDS =", Path("data/breeds.csv").read_text().split())
rule_at: CLAUDE.md:8
expect: constraint
catches:
  src/apiary/_breeds.py: |
    BREEDS = ['buckfast', 'carniolan', 'italian']
passes:
  src/apiary/_breeds.py: |
    BREEDS = ['buckfast', 'carniolan', 'italian']
  data/breeds.csv: |
    buckfast
    carniolan
    italian
