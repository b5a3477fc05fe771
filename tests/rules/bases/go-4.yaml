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
.golangci.yml: |
  version: "2"
  linters:
    default: standard
cmd/hive/main.go: "package main\n\nimport (\n\t\"fmt\"\n\t\"example.com/hive/internal/scale\"\n)\n\nfunc main()\
  \ {\n\tfmt.Println(scale.Net(41000, 18000))\n}\n"
go.mod: |
  module example.com/hive

  go 1.24
internal/scale/scale.go: "package scale\n\n// Net is the colony's weight without the box.\nfunc Net(gross, tare\
  \ int) int {\n\treturn gross - tare\n}\n"
internal/scale/scale_test.go: "package scale\n\nimport \"testing\"\n\nfunc TestNet(t *testing.T) {\n\tif Net(5,\
  \ 2) != 3 {\n\t\tt.Fatal(\"wrong weight\")\n\t}\n}\n"
