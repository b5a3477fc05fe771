why: A command is allowed only with a flag that carries a value.
base: go-3
files:
  AGENTS.md: |
    # Working on Ferry

    Ferry publishes sailing times for an island crossing.
    Times are minutes after local midnight.

    ## Running things

    - `go test` must always be run with `-count=1`, because cached results hide changes to the tide data.
    - A slow case is worth a second look.

    ## General advice

    - Find the root cause before reaching for a workaround.
    - Edge cases deserve as much thought as the happy path.
    - Always explain a surprising decision to the reviewer.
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
          - run: go test -count=1 ./...
rule_at: AGENTS.md:8
expect: constraint
blocks:
- go test ./...
- go test -v -run TestNext ./internal/timetable
- go build ./... && go test ./...
allows:
- go test -count=1 ./...
- go test ./internal/timetable -v -count=1
- go vet ./...
- go help test
