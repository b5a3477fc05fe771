why: Only the heading limits the swap to tests.
base: go-4
files:
  .github/copilot-instructions.md: |
    # Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Tests

    - Use `t.Setenv`, not `os.Setenv`.
    - Do not add an option where a good default would do.

    ## Pointers

    - Keep `cmd/hive/main.go` boring.
    - `cmd/hive` is the binary that runs on the field gateway.
rule_at: .github/copilot-instructions.md:7
expect: constraint
catches:
  internal/scale/env_test.go: "package scale\n\nimport (\n\t\"os\"\n\t\"testing\"\n)\n\nfunc TestUnits(t *testing.T)\
    \ {\n\tif err := os.Setenv(\"HIVE_UNITS\", \"lb\"); err != nil {\n\t\tt.Fatal(err)\n\t}\n}\n"
passes:
  internal/scale/env_test.go: "package scale\n\nimport \"testing\"\n\nfunc TestUnits(t *testing.T) {\n\tt.Setenv(\"\
    HIVE_UNITS\", \"lb\")\n}\n"
  cmd/hive/zone.go: "package main\n\nimport \"os\"\n\nfunc UseUTC() error {\n\treturn os.Setenv(\"TZ\", \"UTC\"\
    )\n}\n"
