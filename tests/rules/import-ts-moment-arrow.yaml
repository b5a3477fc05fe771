why: A terse swap of libraries in a Cursor rule that always applies.
base: typescript-2
files:
  .cursor/rules/dates.mdc: |
    ---
    description: Dates and times
    alwaysApply: true
    ---

    - Dates: `date-fns` only. No `moment` imports.
    - Doors open in the venue's local time.
    - Be honest about what you did not get to.
  package.json: |
    {
      "name": "gigboard",
      "private": true,
      "type": "module",
      "scripts": {
        "lint": "eslint .",
        "typecheck": "tsc --noEmit",
        "test": "vitest run"
      },
      "dependencies": {
        "date-fns": "^4.1.0"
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
rule_at: .cursor/rules/dates.mdc:6
expect: constraint
catches:
  src/client/doors.ts: |
    import moment from "moment";

    export const doors = (at: Date): string => moment(at).format("HH:mm");
passes:
  src/client/doors.ts: |
    import { format } from "date-fns";

    export const doors = (moment: Date): string => format(moment, "HH:mm");
