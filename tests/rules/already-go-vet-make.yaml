why: CI reaches the named command through a make target.
base: go-3
files:
  CLAUDE.md: |
    # Ferry agent guide

    Ferry publishes sailing times for an island crossing.
    The schedule maths is in `internal/timetable`.

    ## Verifying your work

    Make sure `go vet ./...` comes back clean before handing over.

    ## Principles

    - Never paper over a failure you don't understand.
    - Avoid jargon in anything a customer will read.
    - Edge cases deserve as much thought as the happy path.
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
          - run: make verify
  Makefile: ".PHONY: verify\n\nverify:\n\tgo vet ./...\n\tgo test ./...\n"
rule_at: CLAUDE.md:8
expect: enforced
