why: The command is allowed; what is banned is a way of using it.
base: go-4
files:
  AGENTS.md: |
    # Working on Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Context

    - `cmd/hive` is the binary that runs on the field gateway.
    - Keep `cmd/hive/main.go` boring.
    - The `scale` package never sees battery levels; the radio firmware deals with those.

    ## Dependencies

    Don't run `go mod tidy` and move on without reading what it changed.

    ## In general

    - Never guess at a requirement that you could ask about.
    - Avoid abbreviations that a newcomer would have to look up.
rule_at: AGENTS.md:13
expect: nothing
