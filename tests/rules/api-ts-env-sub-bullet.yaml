why: The exception is in a sub-bullet and names one file.
base: typescript-2
files:
  AGENTS.md: |
    # Gigboard

    Gigboard lists concerts and sells seats for small venues.

    ## Settings

    - Don't read `process.env` directly.
      - Exception: `src/server/settings.ts`, which is where it gets validated.
    - Never hide a surprising side effect behind a harmless name.
    - Most of the maintainers are volunteers, so reviews can take a week.
  src/server/settings.ts: |
    export const port = Number(process.env.PORT ?? "3000");
rule_at: AGENTS.md:7
expect: constraint
catches:
  src/server/sales.ts: |
    import type { Gig } from "../gigs";

    export function sell(gig: Gig, count: number): Gig {
      return { ...gig, sold: gig.sold + count };
    }

    export const fee = Number(process.env.BOOKING_FEE ?? "0");
passes:
  src/server/settings.ts: |
    export const port = Number(process.env.PORT ?? "3000");
    export const fee = Number(process.env.BOOKING_FEE ?? "0");
