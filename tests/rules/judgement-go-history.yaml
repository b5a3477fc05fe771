why: The sentence reports a ban that no longer holds.
base: go-4
files:
  AGENTS.md: |
    # Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Around the code

    - A good `error` tells the beekeeper which colony is affected.
    - `internal/scale/scale_test.go` is a fair sample of our test style.
    - `internal/scale` turns raw readings into colony weights.

    ## History

    - Older reviews say never to import `reflect`. That dates from the TinyGo build, which is gone, and the package is fine now.
    - Never guess at a requirement that you could ask about.
rule_at: AGENTS.md:13
expect: nothing
