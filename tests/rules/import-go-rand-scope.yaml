why: Two packages share a last name, and the ban covers one folder.
base: go-4
files:
  AGENTS.md: |
    # Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Pointers

    - Don't invent an `interface` before the design calls for one.
    - The `scale` package never sees battery levels; the radio firmware deals with those.

    ## Pairing

    - In `internal/pairing`, use `crypto/rand` and never `math/rand`.
    - Small diffs get reviewed sooner.

    ## In general

    - Comments are for the why.
    - Tell us about any corner you cut.
  internal/pairing/pairing.go: |
    package pairing

    const Digits = 6
rule_at: AGENTS.md:12
expect: constraint
catches:
  internal/pairing/pin.go: "package pairing\n\nimport (\n\t\"fmt\"\n\t\"math/rand\"\n)\n\nfunc Pin() string {\n\t\
    return fmt.Sprintf(\"%06d\", rand.Intn(1000000))\n}\n"
passes:
  internal/pairing/pin.go: "package pairing\n\nimport \"crypto/rand\"\n\nfunc Pin() string {\n\treturn rand.Text()[:Digits]\n\
    }\n"
  internal/scale/jitter.go: "package scale\n\nimport \"math/rand\"\n\nfunc Jitter() int {\n\treturn rand.Intn(30)\n\
    }\n"
