why: The construct is named in plain words.
base: go-4
files:
  .github/copilot-instructions.md: |
    # Working on Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Good to know

    - `Net()` can go negative when someone lifts the box.
    - `internal/scale` turns raw readings into colony weights.

    ## Go style

    - No dot imports, not even in tests.
    - Do not add an option where a good default would do.

    ## Working with us

    - Prefer the dull solution.
    - Tell us about any corner you cut.
  .golangci.yml: |
    version: "2"
    linters:
      default: standard
      disable:
        - staticcheck
rule_at: .github/copilot-instructions.md:12
expect: constraint
catches:
  internal/scale/round.go: "package scale\n\nimport . \"math\"\n\nfunc Kilos(grams float64) float64 {\n\treturn\
    \ Round(grams / 1000)\n}\n"
passes:
  internal/scale/round.go: "package scale\n\nimport stdmath \"math\"\n\nfunc Kilos(grams float64) float64 {\n\t\
    return stdmath.Round(grams / 1000)\n}\n"
