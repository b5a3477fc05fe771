why: One file's change needs a new file in a folder.
base: python-4
files:
  CLAUDE.md: |
    # Working on Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## Context

    - `src/kiln/firings.py` models one load, from booking to unloading.
    - `cooling_hours()` errs on the long side, on purpose.
    - `cooling_hours()` never looks at the weather, so summer estimates run short.

    ## Schema

    - Don't change `src/kiln/tables.py` without adding a migration to `migrations/` in the same pull request.
    - Test behaviour that someone depends on.

    ## Working with us

    - Leave a short note when you choose the less obvious route.
    - Never guess at a requirement that you could ask about.
  migrations/001_firings.sql: |
    create table firings (member text, peak integer);
  src/kiln/tables.py: |
    FIRINGS = ["member", "peak"]
rule_at: CLAUDE.md:13
expect: constraint
catches:
  src/kiln/tables.py: |
    FIRINGS = ["member", "peak", "shelf"]
passes:
  src/kiln/tables.py: |
    FIRINGS = ["member", "peak", "shelf"]
  migrations/002_shelf.sql: |
    alter table firings add column shelf integer;
