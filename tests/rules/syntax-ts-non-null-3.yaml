why: An operator is named in words, and its character has other uses.
base: typescript-4
files:
  CLAUDE.md: |
    # Working on Ferry

    Ferry sells tickets for the island crossings.

    ## Good to know

    - Don't stretch `Sailing` to cover ideas that deserve their own type.
    - A `Sailing` is one crossing in one direction.

    ## Null handling

    - Comments are for the why.
    - Non-null assertions (`value!`) are banned; narrow the type first.

    ## Mindset

    - Leave a short note when you choose the less obvious route.
    - Always think about who gets woken if this breaks.
rule_at: CLAUDE.md:13
expect: constraint
catches:
  src/sailings.ts: |
    export interface Sailing {
      route: string;
      seats: number;
    }

    export function isFull(sailing: Sailing): boolean {
      return sailing.seats === 0;
    }

    export function firstOpen(all: Sailing[]): string {
      return all.find((s) => s.seats > 0)!.route;
    }
passes:
  src/sailings.ts: |
    export interface Sailing {
      route: string;
      seats: number;
    }

    export function isFull(sailing: Sailing): boolean {
      return sailing.seats === 0;
    }

    export function firstOpen(all: Sailing[]): string {
      const found = all.find((s) => !isFull(s));
      return found !== undefined ? found.route : "Sold out!";
    }
