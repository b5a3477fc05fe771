why: A package is banned, and the next sentence frees its wrapper.
base: typescript-2
files:
  .github/instructions/payments.instructions.md: |
    ---
    applyTo: "**/*.ts"
    ---

    # Payments

    - Do not import `stripe`. Only `src/server/payments.ts` is allowed to.
    - A failed payment should never leave the buyer wondering whether they were charged.
    - Choose the dull solution when two would work.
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
        "stripe": "^17.0.0"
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
  src/server/payments.ts: |
    export const CURRENCY = "gbp";
rule_at: .github/instructions/payments.instructions.md:7
expect: constraint
catches:
  src/server/refunds.ts: |
    import Stripe from "stripe";

    export const connect = (key: string) => new Stripe(key);
passes:
  src/server/payments.ts: |
    import Stripe from "stripe";

    export const CURRENCY = "gbp";
    export const connect = (key: string) => new Stripe(key);
