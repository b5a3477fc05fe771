why: A flag is required in the passive.
base: go-2
files:
  .github/copilot-instructions.md: |
    # Ferry

    Ferry serves the timetable and car bookings of an island crossing.

    ## Tests

    - Do not optimise on a hunch.
    - `go test` must always be run with `-race`.
    - Bookings arrive from several ticket desks at once.
  .github/workflows/ci.yml: |
    name: CI
    on:
      pull_request:
      push:
        branches: [main]
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v4
          - uses: actions/setup-go@v5
          - uses: golangci/golangci-lint-action@v8
          - run: go test -race ./...
rule_at: .github/copilot-instructions.md:8
expect: constraint
blocks:
- go test ./...
- go test -run TestNext ./internal/timetable
- go build ./... && go test -v ./...
allows:
- go test -race ./...
- go test -v ./internal/booking -race
- go build ./...
- go vet ./...
