why: The wanted module name contains the banned one.
base: typescript-4
files:
  AGENTS.md: |
    # Ferry

    Ferry sells tickets for the island crossings.

    ## Orientation

    - `isFull()` only counts foot passengers.
    - `src/fares.test.ts` shows the tone we like in test names.
    - Take extra care in `src/fares.ts`: mistakes there become refunds.

    ## Validation

    - Import from `zod/mini`, not from `zod`; the full build is too heavy for phones on the quay.
    - Always think about who gets woken if this breaks.

    ## Mindset

    - Weigh a new dependency against the code it would save.
    - Tell us about any corner you cut.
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
        "zod": "*"
      }
    }
rule_at: AGENTS.md:13
expect: constraint
catches:
  src/form.ts: |
    import * as z from "zod";

    export const route = z.string();
passes:
  src/form.ts: |
    import * as z from "zod/mini";

    export const route = z.string();
