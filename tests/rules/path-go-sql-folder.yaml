why: Files of one type have one home.
base: go-4
files:
  AGENTS.md: |
    # Hive agent guide

    Hive gathers weights from the scales under an apiary's colonies.

    ## Queries

    - Put `.sql` files in `db/queries/` and nowhere else.
    - Do not add an option where a good default would do.

    ## Context

    - `internal/scale` turns raw readings into colony weights.
    - Keep `cmd/hive/main.go` boring.
    - A good `error` tells the beekeeper which colony is affected.
  db/queries/latest.sql: |
    select max(at) from readings;
rule_at: AGENTS.md:7
expect: constraint
catches:
  internal/scale/daily.sql: |
    select avg(grams) from readings;
passes:
  db/queries/daily.sql: |
    select avg(grams) from readings;
  internal/scale/sql.go: |
    package scale

    const DailyQuery = "daily.sql"
