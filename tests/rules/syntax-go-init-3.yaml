why: A kind of function is banned, and other names begin the same way.
base: go-4
files:
  CLAUDE.md: |
    # Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Start-up

    - We don't write `init()` functions. Wire things up where the reader can see it.
    - Small diffs get reviewed sooner.

    ## Pointers

    - Don't invent an `interface` before the design calls for one.
    - `internal/scale/scale_test.go` is a fair sample of our test style.
    - Understand why `tare` drifts before you change the arithmetic.
rule_at: CLAUDE.md:7
expect: constraint
catches:
  internal/scale/scale.go: "package scale\n\n// Net is the colony's weight without the box.\nfunc Net(gross, tare\
    \ int) int {\n\treturn gross - tare\n}\n\nvar Tares map[string]int\n\nfunc init() {\n\tTares = map[string]int{}\n\
    }\n"
passes:
  internal/scale/scale.go: "package scale\n\n// Net is the colony's weight without the box.\nfunc Net(gross, tare\
    \ int) int {\n\treturn gross - tare\n}\n\nfunc initTares() map[string]int {\n\treturn map[string]int{}\n}\n\n\
    var Tares = initTares()\n"
