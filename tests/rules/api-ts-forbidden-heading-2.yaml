why: A bare name is banned by its heading.
base: typescript-4
files:
  AGENTS.md: |
    # Ferry agent guide

    Ferry sells tickets for the island crossings.

    ## Pointers

    - Don't stretch `Sailing` to cover ideas that deserve their own type.
    - `src/fares.test.ts` shows the tone we like in test names.
    - `fareFor()` answers in pence.

    ## Forbidden

    - Dark patterns in the checkout
    - `window.confirm()` and `window.alert()`, which freeze the pier kiosks
    - Wording that blames the passenger

    ## In general

    - If the design feels forced, stop and talk it over.
    - Tell us about any corner you cut.
rule_at: AGENTS.md:14
expect: constraint
catches:
  src/cancel.ts: |
    export function ask(): boolean {
      return window.confirm("Cancel this ticket?");
    }
passes:
  src/cancel.ts: |
    export function ask(dialog: { confirm(text: string): boolean }): boolean {
      return dialog.confirm("Cancel this ticket?");
    }
