why: Which form is right depends on whether the calls are independent.
base: typescript-4
files:
  CONTRIBUTING.md: |
    # Contributing to Ferry

    Ferry sells tickets for the island crossings.

    ## Mindset

    - Do not add an option where a good default would do.
    - Prefer the dull solution.

    ## Async code

    - Small diffs get reviewed sooner.
    - Use `Promise.all` instead of awaiting one by one, provided the steps really are independent and the port's API can take the load.

    ## Orientation

    - `fareFor()` answers in pence.
    - `src/fares.test.ts` shows the tone we like in test names.
rule_at: CONTRIBUTING.md:13
expect: nothing
