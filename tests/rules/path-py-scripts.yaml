why: Files of one type have one home.
base: python-4
files:
  CONTRIBUTING.md: |
    # Contributing to Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## Orientation

    - `cooling_hours()` never looks at the weather, so summer estimates run short.
    - `src/kiln/firings.py` models one load, from booking to unloading.

    ## Housekeeping

    - Shell scripts (`*.sh`) go in `tools/`, never anywhere else.
    - If the design feels forced, stop and talk it over.
  tools/backup.sh: |
    cp kiln.db kiln.db.bak
rule_at: CONTRIBUTING.md:12
expect: constraint
catches:
  restore.sh: |
    cp kiln.db.bak kiln.db
passes:
  tools/restore.sh: |
    cp kiln.db.bak kiln.db
  docs/restore.md: |
    Run tools/restore.sh.
