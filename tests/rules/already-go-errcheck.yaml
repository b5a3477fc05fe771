why: The standard golangci-lint set includes errcheck, which the rule names.
base: go-4
files:
  CLAUDE.md: |
    # Working on Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Working with us

    - Most of us work on this part-time, so reviews can take a few days.
    - Comments are for the why.

    ## Errors

    - Returned errors have to be checked; `errcheck` will fail the build otherwise.
    - Do not add an option where a good default would do.

    ## Orientation

    - A good `error` tells the beekeeper which colony is affected.
    - Keep `cmd/hive/main.go` boring.
    - `internal/scale/scale_test.go` is a fair sample of our test style.
rule_at: CLAUDE.md:12
expect: enforced
