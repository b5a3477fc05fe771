why: The config moves to version 2, which merges two linters.
files:
  go.mod: |
    module shop

    go 1.23
  cart/cart.go: |
    package cart
  .golangci.yml: |
    linters:
      disable-all: true
      enable:
        - errcheck
        - gosimple
        - staticcheck
        - gofmt
  .github/workflows/ci.yml: |
    name: ci
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: golangci-lint run
  constraints/golangci-lint.yaml: |
    rule: The code passes golangci-lint.
    enforcement: deterministic
    tool: golangci-lint
change:
  .golangci.yml: |
    version: "2"
    linters:
      default: none
      enable: [errcheck, staticcheck]
    formatters:
      enable: [gofumpt]
expect:
  flagged: null
