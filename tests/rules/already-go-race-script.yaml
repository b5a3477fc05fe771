why: CI reaches the named command through a shell script.
base: go-3
files:
  CONTRIBUTING.md: |
    # Contributing to Ferry

    Ferry publishes sailing times for an island crossing. `cmd/ferry` is the binary that runs at the pier.

    ## Checks

    Every change has to pass `go test -race ./...`.

    ## Principles

    - Avoid jargon in anything a customer will read.
    - Test behaviour, not implementation details.
    - Do not guess at what the business wants.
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
          - run: bash scripts/ci.sh
  scripts/ci.sh: |
    #!/usr/bin/env bash
    set -euo pipefail

    go build ./...
    go test -race ./...
rule_at: CONTRIBUTING.md:7
expect: enforced
