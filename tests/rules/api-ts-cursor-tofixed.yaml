why: The front matter alone limits a method swap to one folder.
base: typescript-3
files:
  .cursor/rules/display.mdc: |
    ---
    description: What customers see
    globs: src/ui/**/*.ts
    alwaysApply: false
    ---

    Matinee is the box office of a two-screen cinema.

    ## Prices

    - Prices go through `formatPrice()`; do not call `.toFixed()` yourself.
    - The display is read from several metres away.

    ## What reviewers look for

    - Never paper over a failure you don't understand.
    - Don't add an abstraction for a single caller.
    - Edge cases deserve as much thought as the happy path.
  src/price.ts: |
    export function formatPrice(pence: number): string {
      return `GBP ${(pence / 100).toFixed(2)}`;
    }
rule_at: .cursor/rules/display.mdc:11
expect: constraint
catches:
  src/ui/offer.ts: |
    export function offer(pence: number): string {
      return "From " + (pence / 100).toFixed(2);
    }
passes:
  src/ui/offer.ts: |
    import { formatPrice } from "../price";

    export function offer(pence: number): string {
      return "From " + formatPrice(pence);
    }
  src/price.ts: |
    export function formatPrice(pence: number): string {
      return `GBP ${(pence / 100).toFixed(2)}`;
    }

    export function vatRate(rate: number): string {
      return (rate * 100).toFixed(1);
    }
