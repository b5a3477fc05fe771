why: The command is fine to run; what is ruled out is a conclusion drawn from it.
base: go-3
files:
  CLAUDE.md: |
    # Working on Ferry

    Ferry publishes sailing times for an island crossing.
    The schedule maths is in `internal/timetable`.

    ## What reviewers look for

    - If the task is growing, stop and check in.
    - Edge cases deserve as much thought as the happy path.

    ## Confidence

    - Don't treat a green `go build ./...` as proof that your change works.
    - Daylight saving has caught us out twice.
rule_at: CLAUDE.md:13
expect: nothing
