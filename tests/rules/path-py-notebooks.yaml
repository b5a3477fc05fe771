why: Files of one type belong in one folder.
base: python-3
files:
  CONTRIBUTING.md: |
    # Contributing to Apiary

    Apiary tracks hive weights for a beekeeping co-op.
    Scales report in grams, about once an hour.

    ## Analysis

    - Exploratory work is welcome, however rough.
    - Put all `*.ipynb` files in `notebooks/`.

    ## What reviewers look for

    - Never paper over a failure you don't understand.
    - Look for an existing helper before writing your own.
  notebooks/spring.ipynb: |
    {"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
rule_at: CONTRIBUTING.md:9
expect: constraint
catches:
  src/apiary/swarms.ipynb: |
    {"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
passes:
  notebooks/2025/swarms.ipynb: |
    {"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
  src/apiary/ipynb.py: |
    SUFFIX = ".ipynb"
