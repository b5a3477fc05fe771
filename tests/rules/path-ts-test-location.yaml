why: Files of one pattern must live in one folder.
base: typescript-1
files:
  .github/copilot-instructions.md: |
    # Copilot instructions

    Roster plans weekly shifts for a clinic's front desk.

    ## Code
    - Split a function once it is hard to describe in a sentence.
    - Error messages should tell the reader what to try next.

    ## Testing
    - Every `*.test.ts` file belongs under `test/`, not beside the code that it covers.
    - A failing test should make its cause obvious.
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
rule_at: .github/copilot-instructions.md:10
expect: constraint
catches:
  src/hours.test.ts: |
    import { expect, it } from "vitest";
    import { hoursWorked } from "./hours";

    it("is zero for an empty week", () => {
      expect(hoursWorked([])).toBe(0);
    });
passes:
  test/payroll/hours.test.ts: |
    import { expect, it } from "vitest";
    import { hoursWorked } from "../../src/hours";

    it("is zero for an empty week", () => {
      expect(hoursWorked([])).toBe(0);
    });
  src/latest.ts: |
    import type { Shift } from "./shifts";

    export function latest(shifts: Shift[]): number {
      return Math.max(...shifts.map((s) => s.end.getTime()));
    }
