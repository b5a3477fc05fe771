why: The scope opens the sentence, and the wanted call comes last.
base: typescript-2
files:
  AGENTS.md: |
    # Gigboard

    Gigboard lists concerts and sells seats for small venues.

    ## Tickets

    - Be honest about what you did not get to.
    - In `src/server/`, `Math.random()` must not be used; ticket codes come from `crypto.randomUUID()`.
    - Our users are not technical, and messages should respect that.
rule_at: AGENTS.md:8
expect: constraint
catches:
  src/server/sales.ts: |
    import type { Gig } from "../gigs";

    export function sell(gig: Gig, count: number): Gig {
      return { ...gig, sold: gig.sold + count };
    }

    export const code = (): string => Math.random().toString(36).slice(2);
passes:
  src/server/sales.ts: |
    import type { Gig } from "../gigs";

    export function sell(gig: Gig, count: number): Gig {
      return { ...gig, sold: gig.sold + count };
    }

    export const code = (): string => crypto.randomUUID();
  src/client/poster.ts: |
    import type { Gig } from "../gigs";

    export function headline(gig: Gig): string {
      return gig.band.toUpperCase();
    }

    export const tilt = (): number => Math.random() * 4 - 2;
