why: CI runs the named command through a make target.
base: go-4
files:
  .github/copilot-instructions.md: |
    # Working on Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Checks

    - Always think about who gets woken if this breaks.
    - Make sure `go vet ./...` has nothing to say before you push.

    ## Good to know

    - `internal/scale` turns raw readings into colony weights.
    - Understand why `tare` drifts before you change the arithmetic.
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
          - run: go test ./...
          - run: make verify
  Makefile: ".PHONY: verify\n\nverify:\n\tgo vet ./...\n"
rule_at: .github/copilot-instructions.md:8
expect: enforced
