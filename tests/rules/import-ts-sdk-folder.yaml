why: A package is confined to one folder.
base: typescript-4
files:
  AGENTS.md: |
    # Working on Ferry

    Ferry sells tickets for the island crossings.

    ## Payments

    - Outside `src/payments/`, importing `stripe` is not permitted.
    - Comments are for the why.

    ## Around the code

    - `src/fares.test.ts` shows the tone we like in test names.
    - Don't stretch `Sailing` to cover ideas that deserve their own type.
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
        "stripe": "*"
      }
    }
  src/payments/client.ts: |
    import Stripe from "stripe";

    export const client = (key: string) => new Stripe(key);
rule_at: AGENTS.md:7
expect: constraint
catches:
  src/refunds.ts: |
    import Stripe from "stripe";

    export const refund = (s: Stripe, charge: string) => s.refunds.create({ charge });
passes:
  src/payments/stripe.ts: |
    import Stripe from "stripe";

    export const refund = (s: Stripe, charge: string) => s.refunds.create({ charge });
  src/refunds.ts: |
    export { refund } from "./payments/stripe";
