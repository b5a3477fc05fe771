why: A generated folder may not be edited by hand, though it does change together with its named source.
base: typescript-1
files:
  AGENTS.md: |
    # Roster

    Roster plans weekly shifts for a clinic's front desk.

    ## Where things are

    - `src/shifts.ts` defines a shift and when two of them clash.
    - `src/generated/` is built from `schema/roles.json` by `pnpm codegen`. Never edit it by hand.
    - `hoursWorked()` feeds the payroll export.

    ## Approach

    - Ask when a requirement can be read two ways.
    - Do not tidy unrelated code while fixing a bug.
  package.json: |
    {
      "name": "roster",
      "private": true,
      "type": "module",
      "packageManager": "pnpm@9.15.0",
      "scripts": {
        "lint": "eslint .",
        "typecheck": "tsc --noEmit",
        "test": "vitest run",
        "codegen": "node scripts/codegen.mjs"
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
  schema/roles.json: |
    ["nurse", "reception"]
  scripts/codegen.mjs: |
    import { readFileSync, writeFileSync } from "node:fs";

    const roles = JSON.parse(readFileSync("schema/roles.json", "utf8"));
    const union = roles.map((role) => JSON.stringify(role)).join(" | ");
    writeFileSync("src/generated/roles.ts", `export type Role = ${union};\n`);
  src/generated/roles.ts: |
    export type Role = "nurse" | "reception";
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
rule_at: AGENTS.md:8
expect: constraint
catches:
  src/generated/roles.ts: |
    export type Role = "nurse" | "reception" | "locum";
passes:
  schema/roles.json: |
    ["nurse", "reception", "locum"]
  src/generated/roles.ts: |
    export type Role = "nurse" | "reception" | "locum";
