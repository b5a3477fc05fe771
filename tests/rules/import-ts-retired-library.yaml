why: An old user remains, and the ban refers back with a pronoun.
base: typescript-4
files:
  CLAUDE.md: |
    # Ferry

    Ferry sells tickets for the island crossings.

    ## Dates

    - We are phasing out `moment`. Do not add new imports of it; `date-fns` covers the same ground.
    - Find the cause before you patch the symptom.

    ## Context

    - A `Sailing` is one crossing in one direction.
    - `fareFor()` answers in pence.
  package.json: |
    {
      "name": "ferry",
      "private": true,
      "type": "module",
      "packageManager": "pnpm@9.15.0",
      "scripts": {
        "lint": "eslint .",
        "test": "vitest run"
      },
      "devDependencies": {
        "@eslint/js": "^9.20.0",
        "eslint": "^9.20.0",
        "typescript": "^5.7.0",
        "typescript-eslint": "^8.24.0",
        "vitest": "^3.0.0"
      },
      "dependencies": {
        "moment": "*",
        "date-fns": "*"
      }
    }
  src/ticket.ts: |
    import moment from "moment";

    export const stamp = (d: Date) => moment(d).format("HH:mm");
rule_at: CLAUDE.md:7
expect: constraint
catches:
  src/board.ts: |
    import moment from "moment";

    export const due = (d: Date) => moment(d).fromNow();
passes:
  src/board.ts: |
    import { format } from "date-fns";

    export const due = (moment: Date) => format(moment, "HH:mm");
  src/ticket.ts: |
    import moment from "moment";

    export const stamp = (d: Date) => moment(d).format("HH:mm");
    export const footer = "Have a good crossing";
