why: It names two paths, but the trigger is a matter of opinion.
base: go-3
files:
  CONTRIBUTING.md: |
    # Contributing to Ferry

    Ferry publishes sailing times for an island crossing. `cmd/ferry` is the binary that runs at the pier.

    ## Design record

    Significant design changes in `internal/timetable` must be reflected in `docs/design.md`; routine fixes need not be.

    ## General advice

    - Always explain a surprising decision to the reviewer.
    - Find the root cause before reaching for a workaround.
    - Edge cases deserve as much thought as the happy path.
  docs/design.md: |
    # Design

    Sailings are evenly spaced.
rule_at: CONTRIBUTING.md:7
expect: nothing
