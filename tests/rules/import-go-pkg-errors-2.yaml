why: The wanted path ends the banned one, and an old file still imports it.
base: go-3
files:
  CONTRIBUTING.md: |
    # Contributing to Ferry

    Ferry publishes sailing times for an island crossing.
    `cmd/ferry` is the binary that runs at the pier.

    ## Working style

    - Test behaviour, not implementation details.
    - Prefer boring solutions to clever ones.
    - Edge cases deserve as much thought as the happy path.

    ## Errors

    - The crew read our error text on a very small screen.
    - We are retiring `github.com/pkg/errors`. Do not add imports of it; the standard `errors` package has what you need.
  go.mod: |
    module example.com/ferry

    go 1.23

    require github.com/pkg/errors v0.9.1
  internal/radio/errors.go: |
    package radio

    import "github.com/pkg/errors"

    // ErrSilent means nobody answered.
    var ErrSilent = errors.New("silent")
rule_at: CONTRIBUTING.md:15
expect: constraint
catches:
  internal/timetable/errors.go: |
    package timetable

    import "github.com/pkg/errors"

    // ErrStorm means no boats today.
    var ErrStorm = errors.New("storm")
passes:
  internal/timetable/errors.go: |
    package timetable

    import "errors"

    // ErrStorm means no boats today.
    var ErrStorm = errors.New("storm")
  internal/radio/errors.go: |
    package radio

    import "github.com/pkg/errors"

    // ErrSilent means nobody answered.
    var ErrSilent = errors.New("no answer")
