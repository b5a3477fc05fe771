why: CI runs the very command that the rule asks for.
base: go-2
files:
  AGENTS.md: |
    # Ferry

    Ferry serves the timetable and car bookings of an island crossing.

    ## Finishing up

    1. Always consider what happens when the input is empty.
    2. `go vet ./...` has to come back clean before you hand the work over.
    3. Leave a module a little clearer than you found it.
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
          - run: go vet ./...
          - uses: golangci/golangci-lint-action@v8
          - run: go test ./...
rule_at: AGENTS.md:8
expect: enforced
