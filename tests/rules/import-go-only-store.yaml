why: One package is the only one allowed to use an import.
base: go-1
files:
  .github/copilot-instructions.md: |
    # Parcel: notes for agents

    Parcel quotes shipping prices for the warehouse.
    `internal/rates` holds the price table.

    ## Storage

    `database/sql` may be imported only by `internal/store`. The warehouse database is shared
    with other teams, so think about load before adding a query.

    ## Habits

    - Name things in the words our users would use.
    - Split a function once it is hard to describe in a sentence.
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
  internal/store/store.go: "// Package store keeps past quotes.\npackage store\n\nimport \"database/sql\"\n\n//\
    \ Save records one quote.\nfunc Save(db *sql.DB, grams, cents int) error {\n\t_, err := db.Exec(\"insert into\
    \ quotes values (?, ?)\", grams, cents)\n\treturn err\n}\n"
  internal/probe/probe.go: null
  internal/probe/probe_test.go: null
  main.go: null
rule_at: .github/copilot-instructions.md:8
expect: constraint
catches:
  internal/rates/surcharge.go: "package rates\n\nimport \"database/sql\"\n\n// Surcharge reads today's fuel surcharge.\n\
    func Surcharge(db *sql.DB) (cents int, err error) {\n\terr = db.QueryRow(\"select cents from surcharge\").Scan(&cents)\n\
    \treturn cents, err\n}\n"
passes:
  internal/store/surcharge.go: "package store\n\nimport \"database/sql\"\n\n// Surcharge reads today's fuel surcharge.\n\
    func Surcharge(db *sql.DB) (cents int, err error) {\n\terr = db.QueryRow(\"select cents from surcharge\").Scan(&cents)\n\
    \treturn cents, err\n}\n"
  internal/rates/rates.go: "// Package rates prices a parcel by weight, without touching \"database/sql\".\npackage\
    \ rates\n\nimport \"fmt\"\n\n// Quote returns the price in cents.\nfunc Quote(grams int) (int, error) {\n\t\
    if grams <= 0 {\n\t\treturn 0, fmt.Errorf(\"bad weight %d\", grams)\n\t}\n\treturn 390 + grams/500*60, nil\n\
    }\n"
