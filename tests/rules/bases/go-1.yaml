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
          with:
            go-version-file: go.mod
        - uses: golangci/golangci-lint-action@v8
        - run: go test ./...
.golangci.yml: |
  version: "2"
  linters:
    default: standard
go.mod: |
  module example.com/beacon

  go 1.23
internal/probe/probe.go: "// Package probe judges recent responses.\npackage probe\n\n// Healthy reports whether\
  \ no response was a server error.\nfunc Healthy(codes []int) bool {\n\tfor _, code := range codes {\n\t\tif code\
  \ >= 500 {\n\t\t\treturn false\n\t\t}\n\t}\n\treturn true\n}\n"
internal/probe/probe_test.go: "package probe\n\nimport \"testing\"\n\nfunc TestServerErrorIsUnhealthy(t *testing.T)\
  \ {\n\tif Healthy([]int{200, 503}) {\n\t\tt.Fatal(\"503 counted as healthy\")\n\t}\n}\n"
main.go: "package main\n\nimport (\n\t\"log/slog\"\n\n\t\"example.com/beacon/internal/probe\"\n)\n\nfunc main()\
  \ {\n\tslog.Info(\"checked\", \"healthy\", probe.Healthy([]int{200, 204}))\n}\n"
