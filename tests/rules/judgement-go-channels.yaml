why: The preference is withdrawn by the next sentence.
base: go-4
files:
  CLAUDE.md: |
    # Working on Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Working with us

    - Tell us about any corner you cut.
    - Always think about who gets woken if this breaks.

    ## Concurrency

    - Prefer `sync.Mutex` over `sync/atomic`. That said, atomics are the right tool for a simple counter, so use your head.
    - Weigh a new dependency against the code it would save.

    ## Orientation

    - `cmd/hive` is the binary that runs on the field gateway.
    - The `scale` package never sees battery levels; the radio firmware deals with those.
rule_at: CLAUDE.md:12
expect: nothing
