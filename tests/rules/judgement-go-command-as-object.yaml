why: A command follows the word never, but what is forbidden is an assumption about it.
base: go-1
files:
  CLAUDE.md: |
    # Beacon

    Beacon watches internal services and reports which are down.
    `internal/probe` decides what counts as healthy.

    ## Debugging

    - Never assume that a `go test -race` failure is just flakiness; look for the shared state.
    - Avoid fixtures that hide what the test is about.
    - Think twice before widening a public interface.
rule_at: CLAUDE.md:8
expect: nothing
