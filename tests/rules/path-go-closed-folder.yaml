why: A folder takes no new files, but its old ones may be fixed.
base: go-4
files:
  AGENTS.md: |
    # Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Pointers

    - Keep `cmd/hive/main.go` boring.
    - `cmd/hive` is the binary that runs on the field gateway.

    ## Layout

    - No new files in `internal/util/`. Fixing what is already there is fine.
    - Prefer the dull solution.

    ## Working with us

    - If the design feels forced, stop and talk it over.
    - Find the cause before you patch the symptom.
  internal/util/util.go: |
    package util

    const Retries = 3
rule_at: AGENTS.md:12
expect: constraint
catches:
  internal/util/units.go: |
    package util

    const GramsPerKilo = 1000
passes:
  internal/util/util.go: |
    package util

    const Retries = 5
  internal/units/units.go: |
    package units

    const GramsPerKilo = 1000
