why: The required file is named before the trigger, and the tie runs one way.
base: typescript-4
files:
  CONTRIBUTING.md: |
    # Contributing to Ferry

    Ferry sells tickets for the island crossings.

    ## Around the code

    - Don't stretch `Sailing` to cover ideas that deserve their own type.
    - `src/fares.ts` is where ticket prices come from.
    - Avoid turning `src/sailings.ts` into a grab bag.

    ## Published prices

    `docs/tariff.md` has to be updated in any PR that modifies `src/fares.ts`. The harbour office prints it.

    ## In general

    - Small diffs get reviewed sooner.
    - If the design feels forced, stop and talk it over.
  docs/tariff.md: |
    # Tariff

    Adults pay 8.50.
rule_at: CONTRIBUTING.md:13
expect: constraint
catches:
  src/fares.ts: |
    export function fareFor(adults: number): number {
      return adults * 850;
    }

    export const BICYCLE = 200;
passes:
  docs/tariff.md: |
    # Tariff

    Adults pay 8.50 each way.
  src/sailings.ts: |
    export interface Sailing {
      route: string;
      seats: number;
    }

    export function isFull(sailing: Sailing): boolean {
      return sailing.seats === 0;
    }

    export const MAX_SEATS = 120;
