why: One form of re-export is banned and the other is wanted.
base: typescript-4
files:
  CONTRIBUTING.md: |
    # Contributing to Ferry

    Ferry sells tickets for the island crossings.

    ## Good to know

    * `src/fares.test.ts` shows the tone we like in test names.
    * `fareFor()` answers in pence.
    * Take extra care in `src/fares.ts`: mistakes there become refunds.

    ## Modules

    * Re-export names one by one; `export * from` is not allowed, because it hides what is public.
    * Always think about who gets woken if this breaks.
rule_at: CONTRIBUTING.md:13
expect: constraint
catches:
  src/index.ts: |
    export * from "./fares";
passes:
  src/index.ts: |
    import * as sailings from "./sailings";

    export { fareFor } from "./fares";
    export const isFull = sailings.isFull;
