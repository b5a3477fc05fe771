why: Never describes how the code behaves.
base: go-4
files:
  .github/copilot-instructions.md: |
    # Hive agent guide

    Hive gathers weights from the scales under an apiary's colonies.

    ## Context

    - `internal/scale` turns raw readings into colony weights.
    - `internal/scale/scale_test.go` is a fair sample of our test style.

    ## Behaviour

    - `time.Now()` never returns the real time on a gateway that has just booted, so early readings look ancient.
    - If the design feels forced, stop and talk it over.
rule_at: .github/copilot-instructions.md:12
expect: nothing
