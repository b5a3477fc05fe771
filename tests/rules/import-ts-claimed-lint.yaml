why: The file says that ESLint enforces the ban, but no such rule is configured.
base: typescript-3
files:
  AGENTS.md: |
    # Working on Matinee

    Matinee is the box office of a two-screen cinema. `banner()` produces the line shown in the foyer.

    ## Dates

    - Don't import `moment` (ESLint will complain). We standardised on `date-fns`.
    - Late shows run past midnight, which trips people up.

    ## General advice

    - Do not guess at what the business wants.
    - Never paper over a failure you don't understand.
  package.json: |
    {
      "name": "matinee",
      "private": true,
      "type": "module",
      "packageManager": "pnpm@9.15.0",
      "scripts": {
        "lint": "eslint .",
        "test": "vitest run"
      },
      "dependencies": {
        "date-fns": "^4.1.0",
        "moment": "^2.30.1"
      },
      "devDependencies": {
        "@eslint/js": "^9.20.0",
        "eslint": "^9.20.0",
        "typescript": "^5.7.0",
        "typescript-eslint": "^8.24.0",
        "vitest": "^3.0.0"
      }
    }
rule_at: AGENTS.md:7
expect: constraint
catches:
  src/times.ts: |
    import moment from "moment";

    export const clock = (at: Date) => moment(at).format("HH:mm");
passes:
  src/times.ts: |
    import { format } from "date-fns";

    export const clock = (moment: Date) => format(moment, "HH:mm");
