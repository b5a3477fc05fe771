.golangci.yml: |
  version: "2"
  linters:
    default: standard
cmd/ferry/main.go: "package main\n\nimport (\n\t\"fmt\"\n\n\t\"example.com/ferry/internal/timetable\"\n)\n\nfunc\
  \ main() {\n\tfmt.Println(timetable.Next(605))\n}\n"
go.mod: |
  module example.com/ferry

  go 1.23
internal/timetable/timetable.go: "// Package timetable knows when boats leave.\npackage timetable\n\n// Next returns\
  \ the first sailing after the given minute.\nfunc Next(minute int) int {\n\treturn (minute/40 + 1) * 40\n}\n"
internal/timetable/timetable_test.go: "package timetable\n\nimport \"testing\"\n\nfunc TestNext(t *testing.T) {\n\
  \tif got := Next(5); got != 40 {\n\t\tt.Fatalf(\"got %d\", got)\n\t}\n}\n"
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
