why: An operator is banned by its name.
base: typescript-2
files:
  CLAUDE.md: |
    # Gigboard

    Gigboard lists concerts and sells seats for small venues.

    ## TypeScript

    - Leave a module a little clearer than you found it.
    - Non-null assertions (`value!`): never. Handle the missing case.
    - Say so in your summary if you had to guess.
rule_at: CLAUDE.md:8
expect: constraint
catches:
  src/gigs.ts: |
    export interface Gig {
      band: string;
      seats: number;
      sold: number;
    }

    export function seatsLeft(gig: Gig): number {
      return gig.seats - gig.sold;
    }

    export function byBand(gigs: Gig[], band: string): Gig {
      return gigs.find((gig) => gig.band === band)!;
    }
passes:
  src/gigs.ts: |
    export interface Gig {
      band: string;
      seats: number;
      sold: number;
    }

    export function seatsLeft(gig: Gig): number {
      return gig.seats - gig.sold;
    }

    export function other(gigs: Gig[], band: string): Gig {
      const found = gigs.find((gig) => gig.band !== band);
      if (!found) throw new Error("No gig!");
      return found;
    }
