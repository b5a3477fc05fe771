why: A change to one file needs a new file in a folder.
base: python-2
files:
  AGENTS.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Database

    - Any edit to `src/apiary/tables.py` must be accompanied by a migration in `alembic/versions/`.
    - When two requirements pull apart, raise it early.
    - Avoid cleverness that the next person will have to decode.
  alembic/versions/a1_hives.py: |
    revision = "a1"
    down_revision = None
  src/apiary/tables.py: |
    HIVES = ["id", "name"]
rule_at: AGENTS.md:7
expect: constraint
catches:
  src/apiary/tables.py: |
    HIVES = ["id", "name"]
    QUEENS = ["id", "year"]
passes:
  src/apiary/tables.py: |
    HIVES = ["id", "name"]
    QUEENS = ["id", "year"]
  alembic/versions/b2_queens.py: |
    revision = "b2"
    down_revision = "a1"
