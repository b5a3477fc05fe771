.github/workflows/ci.yml: |
  name: CI
  on: pull_request
  jobs:
    lint:
      runs-on: ubuntu-latest
      steps:
        - uses: actions/checkout@v4
        - uses: actions/setup-go@v5
        - uses: golangci/golangci-lint-action@v8
.golangci.yml: |
  version: "2"
  linters:
    default: none
    enable:
      - govet
      - ineffassign
constraints/go-vet.yaml: |
  rule: The code passes go vet.
  enforcement: deterministic
  tool: go-vet
constraints/golangci-lint.yaml: |
  rule: The code passes golangci-lint.
  enforcement: deterministic
  tool: golangci-lint
doc.go: |
  // Package shop is the shop.
  package shop
go.mod: |
  module example.com/shop

  go 1.22
