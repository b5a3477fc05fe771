why: A keyword is banned, and it also turns up as a property name.
base: typescript-3
files:
  AGENTS.md: |
    # Matinee agent guide

    Matinee is the box office of a two-screen cinema. `src/seats.ts` models the auditorium.

    ## TypeScript

    - No `enum` declarations. Write a union of string literals.
    - Let inference do the work where the type is obvious.

    ## General advice

    - Don't add an abstraction for a single caller.
    - Test behaviour, not implementation details.
    - Avoid jargon in anything a customer will read.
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

    export enum Tier {
      Stalls,
      Circle,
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

    export type Tier = "stalls" | "circle";

    export const tierSchema = { type: "string", enum: ["stalls", "circle"] };
