why: A package is for test files alone.
base: typescript-4
files:
  .github/copilot-instructions.md: |
    # Ferry agent guide

    Ferry sells tickets for the island crossings.

    ## Sample data

    `@faker-js/faker` is a dev dependency. Never import it from a file that isn't a `*.test.ts`.

    ## Pointers

    - Avoid turning `src/sailings.ts` into a grab bag.
    - `src/fares.ts` is where ticket prices come from.
    - Take extra care in `src/fares.ts`: mistakes there become refunds.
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
        "vitest": "^3.0.0",
        "@faker-js/faker": "^9.5.0"
      }
    }
rule_at: .github/copilot-instructions.md:7
expect: constraint
catches:
  src/demo.ts: |
    import { faker } from "@faker-js/faker";

    export const passenger = () => faker.person.fullName();
passes:
  src/fares.test.ts: |
    import { faker } from "@faker-js/faker";
    import { expect, it } from "vitest";
    import { fareFor } from "./fares";

    it("charges per adult", () => {
      expect(fareFor(2)).toBe(1700);
    });

    it("is never negative", () => {
      expect(fareFor(faker.number.int(9))).toBeGreaterThanOrEqual(0);
    });
