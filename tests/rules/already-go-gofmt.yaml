why: CI never runs gofmt by name, but golangci-lint has it on as a formatter.
base: go-1
files:
  AGENTS.md: |
    # Parcel

    Parcel quotes shipping prices for the warehouse.

    ## Notes
    - `internal/rates` holds the price table.
    - Weights arrive in grams and prices leave in cents.

    ## Style
    - Format all Go code with `gofmt`.
    - Think twice before widening a public interface.
    - Ask when a requirement can be read two ways.
  .golangci.yml: |
    version: "2"
    linters:
      default: standard
    formatters:
      enable:
        - gofmt
  cmd/parcel/main.go: "package main\n\nimport (\n\t\"fmt\"\n\t\"os\"\n\n\t\"example.com/parcel/internal/rates\"\n\
    )\n\nfunc main() {\n\tcents, err := rates.Quote(1200)\n\tif err != nil {\n\t\tos.Exit(1)\n\t}\n\tfmt.Println(cents)\n\
    }\n"
  go.mod: |
    module example.com/parcel

    go 1.23
  internal/rates/rates.go: "// Package rates prices a parcel by weight.\npackage rates\n\nimport \"fmt\"\n\n// Quote\
    \ returns the price in cents.\nfunc Quote(grams int) (int, error) {\n\tif grams <= 0 {\n\t\treturn 0, fmt.Errorf(\"\
    bad weight %d\", grams)\n\t}\n\treturn 390 + grams/500*60, nil\n}\n"
  internal/rates/rates_test.go: "package rates\n\nimport \"testing\"\n\nfunc TestQuote(t *testing.T) {\n\tif got,\
    \ err := Quote(1000); err != nil || got != 510 {\n\t\tt.Fatalf(\"got %d, %v\", got, err)\n\t}\n}\n"
  internal/probe/probe.go: null
  internal/probe/probe_test.go: null
  main.go: null
rule_at: AGENTS.md:10
expect: enforced
