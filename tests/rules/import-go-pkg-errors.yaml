why: A third-party import is retired in favour of the standard one of the same name.
base: go-2
files:
  AGENTS.md: |
    # Ferry

    Ferry serves the timetable and car bookings of an island crossing.

    ## Dependencies

    - Say so in your summary if you had to guess.
    - `github.com/pkg/errors` is archived and may no longer be imported. The standard `errors` package covers what we need.
    - A comment earns its place by saying why.
  go.mod: |
    module example.com/ferry

    go 1.23

    require github.com/pkg/errors v0.9.1
rule_at: AGENTS.md:8
expect: constraint
catches:
  internal/booking/full.go: "package booking\n\nimport (\n\t\"github.com/pkg/errors\"\n)\n\nvar ErrFull = errors.New(\"\
    deck is full\")\n"
passes:
  internal/booking/full.go: "package booking\n\nimport (\n\t\"errors\"\n)\n\nvar ErrFull = errors.New(\"deck is\
    \ full\")\n"
