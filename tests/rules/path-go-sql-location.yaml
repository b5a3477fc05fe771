why: Files of one type have one home.
base: go-2
files:
  AGENTS.md: |
    # Ferry

    Ferry serves the timetable and car bookings of an island crossing.

    ## Layout

    - All `.sql` files must live in `db/queries/`.
    - `internal/booking` decides what fits on deck.
    - Never hide a surprising side effect behind a harmless name.
  db/queries/sailings.sql: |
    select minute from sailings;
rule_at: AGENTS.md:7
expect: constraint
catches:
  internal/booking/cars.sql: |
    select count(*) from cars;
passes:
  db/queries/cars.sql: |
    select count(*) from cars;
