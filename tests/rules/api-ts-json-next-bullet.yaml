why: The exception to the ban is in the next bullet.
base: typescript-3
files:
  AGENTS.md: |
    # Matinee agent guide

    Matinee is the box office of a two-screen cinema. `banner()` produces the line shown in the foyer.

    ## Untrusted input

    * Never call `JSON.parse` directly; `decode()` copes with the distributor's broken feeds.
    * The only file excused from that is `src/decode.ts`.

    ## Working style

    * Prefer boring solutions to clever ones.
    * Find the root cause before reaching for a workaround.
    * Never paper over a failure you don't understand.
  src/decode.ts: |
    export function decode(text: string): unknown {
      return JSON.parse(text.trim());
    }
rule_at: AGENTS.md:7
expect: constraint
catches:
  src/seats.ts: |
    export interface Seat {
      row: string;
      taken: boolean;
    }

    export function free(seats: Seat[]): number {
      return seats.filter((seat) => !seat.taken).length;
    }

    export function load(text: string): Seat[] {
      return JSON.parse(text) as Seat[];
    }
passes:
  src/decode.ts: |
    export function decode(text: string): unknown {
      return JSON.parse(text.trim());
    }

    export function decodeLines(text: string): unknown[] {
      return text.split("\n").map((line) => JSON.parse(line));
    }
  src/seats.ts: |
    export interface Seat {
      row: string;
      taken: boolean;
    }

    export function free(seats: Seat[]): number {
      return seats.filter((seat) => !seat.taken).length;
    }

    export function save(seats: Seat[], at: string): string {
      return JSON.stringify({ seats, at: Date.parse(at) });
    }
