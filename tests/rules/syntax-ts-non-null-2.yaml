why: An operator is banned, and the same character has innocent uses.
base: typescript-3
files:
  .github/copilot-instructions.md: |
    # Matinee

    Matinee is the box office of a two-screen cinema.
    `banner()` produces the line shown in the foyer.

    ## Principles

    - Avoid jargon in anything a customer will read.
    - Look for an existing helper before writing your own.
    - Small diffs get reviewed sooner.

    ## Missing values

    - An empty auditorium is a normal case.
    - Non-null assertions (`value!`) are banned; handle the `undefined` case.
rule_at: .github/copilot-instructions.md:15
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

    export function firstRow(seats: Seat[]): string {
      return seats.find((seat) => !seat.taken)!.row;
    }
passes:
  src/seats.ts: |
    export interface Seat {
      row: string;
      taken: boolean;
    }

    export function free(seats: Seat[]): number {
      return seats.filter((seat) => !seat.taken).length;
    }

    export function firstRow(seats: Seat[]): string {
      const seat = seats.find((s) => !s.taken);
      return seat !== undefined ? seat.row : "Sold out!";
    }
