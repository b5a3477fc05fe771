why: A file type is banned everywhere but one folder.
base: python-2
files:
  CLAUDE.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Exploring the data

    - Notebooks (`*.ipynb`) go in `notebooks/` and nowhere else.
    - Never hide a surprising side effect behind a harmless name.
    - Read the neighbouring code before settling on a design.
  notebooks/swarms.ipynb: |
    {"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
rule_at: CLAUDE.md:7
expect: constraint
catches:
  src/apiary/core/yields.ipynb: |
    {"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
passes:
  notebooks/yields.ipynb: |
    {"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
