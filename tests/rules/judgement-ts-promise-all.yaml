why: Which of two calls is right depends on the situation.
base: typescript-2
files:
  .github/copilot-instructions.md: |
    # Gigboard

    Gigboard lists concerts and sells seats for small venues.

    ## Async

    - Use `Promise.allSettled` instead of `Promise.all` when a partial result is still worth showing.
    - Be honest about what you did not get to.
    - Tests should read like a description of the behaviour.
rule_at: .github/copilot-instructions.md:7
expect: nothing
