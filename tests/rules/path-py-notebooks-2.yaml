why: One file type must stay in one folder.
base: python-4
files:
  AGENTS.md: |
    # Working on Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## Pointers

    - Reach for a `dataclass` once a tuple gets hard to follow.
    - The front desk's terminal starts at `main()` in `src/kiln/cli.py`.

    ## Experiments

    - Do not add an option where a good default would do.
    - Jupyter notebooks (`*.ipynb`) must live in `notebooks/`.

    ## In general

    - Most of us work on this part-time, so reviews can take a few days.
    - If the design feels forced, stop and talk it over.
rule_at: AGENTS.md:13
expect: constraint
catches:
  src/kiln/cooling.ipynb: |
    {"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
passes:
  notebooks/glaze/cooling.ipynb: |
    {"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
