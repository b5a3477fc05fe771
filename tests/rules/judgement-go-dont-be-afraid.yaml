why: A sentence that opens with a negative gives permission.
base: go-2
files:
  CLAUDE.md: |
    # Ferry

    Ferry serves the timetable and car bookings of an island crossing.

    ## Working here

    - Be honest about what you did not get to.
    - Never hesitate to run `go mod tidy`; it is quick and harmless.
    - Say so in your summary if you had to guess.
rule_at: CLAUDE.md:8
expect: nothing
