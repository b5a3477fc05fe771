why: Any change in a folder needs a new file in another folder.
base: typescript-4
files:
  CONTRIBUTING.md: |
    # Contributing to Ferry

    Ferry sells tickets for the island crossings.

    ## Orientation

    - `isFull()` only counts foot passengers.
    - An `interface` earns its keep when it makes the caller easier to read.
    - `src/fares.ts` is where ticket prices come from.

    ## Pull request checklist

    1. Never guess at a requirement that you could ask about.
    2. Touched anything in `src/`? Then add a file under `.changeset/` that describes it.
  .changeset/config.json: |
    { "baseBranch": "main" }
rule_at: CONTRIBUTING.md:14
expect: constraint
catches:
  src/sailings.ts: |
    export interface Sailing {
      route: string;
      seats: number;
    }

    export function isFull(sailing: Sailing): boolean {
      return sailing.seats <= 0;
    }
passes:
  src/sailings.ts: |
    export interface Sailing {
      route: string;
      seats: number;
    }

    export function isFull(sailing: Sailing): boolean {
      return sailing.seats <= 0;
    }
  .changeset/calm-seas.md: |
    ---
    "ferry": patch
    ---

    Overbooked sailings count as full.
