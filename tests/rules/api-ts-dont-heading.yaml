why: The bullet reads as an order, and only its heading makes it a ban.
base: typescript-1
files:
  AGENTS.md: |
    # Roster

    Roster plans weekly shifts for a clinic's front desk.
    `src/shifts.ts` defines a shift and when two of them clash.

    ## Do

    - Comments should give the reason, not retell the code.
    - Match the wording that the clinic's staff use.

    ## Don't

    - Guess at labour law.
    - Call `Math.random()`. The same seed has to give the same plan.
    - Rework code that your task does not touch.
  package.json: |
    {
      "name": "roster",
      "private": true,
      "type": "module",
      "packageManager": "pnpm@9.15.0",
      "scripts": {
        "lint": "eslint .",
        "typecheck": "tsc --noEmit",
        "test": "vitest run"
      },
      "devDependencies": {
        "@eslint/js": "^9.20.0",
        "@types/node": "^22.13.0",
        "eslint": "^9.20.0",
        "typescript": "^5.7.0",
        "typescript-eslint": "^8.24.0",
        "vitest": "^3.0.0"
      }
    }
  src/hours.ts: |
    import type { Shift } from "./shifts";

    export function hoursWorked(shifts: Shift[]): number {
      return shifts.reduce((sum, s) => sum + (s.end.getTime() - s.start.getTime()) / 3_600_000, 0);
    }
  src/rng.ts: |
    export function seeded(seed: number): { random(): number } {
      let state = seed;
      return { random: () => (state = (state * 16807) % 2147483647) / 2147483647 };
    }
  src/shifts.ts: |
    export interface Shift {
      person: string;
      start: Date;
      end: Date;
    }

    export function overlaps(a: Shift, b: Shift): boolean {
      return a.start < b.end && b.start < a.end;
    }
  test/shifts.test.ts: |
    import { expect, it } from "vitest";
    import { overlaps } from "../src/shifts";

    it("lets shifts touch", () => {
      const early = { person: "Ana", start: new Date(0), end: new Date(10) };
      const late = { person: "Ana", start: new Date(10), end: new Date(20) };
      expect(overlaps(early, late)).toBe(false);
    });
rule_at: AGENTS.md:14
expect: constraint
catches:
  src/assign.ts: |
    export function pick(people: string[]): string {
      return people[Math.floor(Math.random() * people.length)];
    }
passes:
  src/assign.ts: |
    import { seeded } from "./rng";

    // Unlike Math.random(), this repeats for a given week.
    export function pick(people: string[], week: number): string {
      return people[Math.floor(seeded(week).random() * people.length)];
    }
