why: The recommended preset bans the comment without the config naming it.
base: typescript-4
files:
  .cursor/rules/types.mdc: |
    ---
    description: Ferry conventions
    alwaysApply: true
    ---

    # Ferry agent guide

    Ferry sells tickets for the island crossings.

    ## Around the code

    - Don't stretch `Sailing` to cover ideas that deserve their own type.
    - Take extra care in `src/fares.ts`: mistakes there become refunds.
    - `src/fares.test.ts` shows the tone we like in test names.

    ## Suppressions

    - Don't silence the compiler with `@ts-ignore`.
    - If the design feels forced, stop and talk it over.

    ## In general

    - Never guess at a requirement that you could ask about.
    - Tell us about any corner you cut.
rule_at: .cursor/rules/types.mdc:18
expect: enforced
