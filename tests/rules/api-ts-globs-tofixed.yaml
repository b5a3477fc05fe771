why: The front matter alone gives the scope.
base: typescript-4
files:
  .cursor/rules/receipts.mdc: |
    ---
    description: Ferry conventions
    globs: src/receipts/**
    alwaysApply: false
    ---

    # Working on Ferry

    Ferry sells tickets for the island crossings.

    ## Amounts

    - Use `formatPence()` in place of `.toFixed()`.
    - If the design feels forced, stop and talk it over.

    ## Around the code

    - Avoid turning `src/sailings.ts` into a grab bag.
    - `src/fares.ts` is where ticket prices come from.
    - An `interface` earns its keep when it makes the caller easier to read.
  src/pence.ts: |
    export const formatPence = (p: number) => `GBP ${(p / 100).toFixed(2)}`;
  src/receipts/header.ts: |
    export const header = "Island Ferries";
rule_at: .cursor/rules/receipts.mdc:13
expect: constraint
catches:
  src/receipts/total.ts: |
    export const total = (p: number) => `Total ${(p / 100).toFixed(2)}`;
passes:
  src/receipts/total.ts: |
    import { formatPence } from "../pence";

    export const total = (p: number) => `Total ${formatPence(p)}`;
  src/sailings.ts: |
    export interface Sailing {
      route: string;
      seats: number;
    }

    export function isFull(sailing: Sailing): boolean {
      return sailing.seats === 0;
    }

    export const knots = (speed: number) => speed.toFixed(1);
