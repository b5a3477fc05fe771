why: A command follows do not, but only trust in it is limited.
base: typescript-4
files:
  .cursor/rules/review.mdc: |
    ---
    description: Ferry conventions
    alwaysApply: true
    ---

    # Ferry

    Ferry sells tickets for the island crossings.

    ## Context

    - Don't stretch `Sailing` to cover ideas that deserve their own type.
    - A `Sailing` is one crossing in one direction.
    - `fareFor()` answers in pence.

    ## Verifying

    - Do not treat `pnpm test` as proof that the booking flow works; think through what a passenger would see.
    - Weigh a new dependency against the code it would save.
rule_at: .cursor/rules/review.mdc:18
expect: nothing
