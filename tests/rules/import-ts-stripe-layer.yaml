why: One folder may import a library, and nothing else may.
base: typescript-3
files:
  CLAUDE.md: |
    # Working on Matinee

    Matinee is the box office of a two-screen cinema.
    Rows are lettered from the screen backwards.

    ## Working style

    - Don't add an abstraction for a single caller.
    - Do not guess at what the business wants.

    ## Taking money

    - A double charge is far worse than a failed one.
    - Nothing outside `src/payments/` is allowed to import `stripe`.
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
        "stripe": "^17.6.0"
      },
      "devDependencies": {
        "@eslint/js": "^9.20.0",
        "eslint": "^9.20.0",
        "typescript": "^5.7.0",
        "typescript-eslint": "^8.24.0",
        "vitest": "^3.0.0"
      }
    }
  src/payments/stripe.ts: |
    import Stripe from "stripe";

    export const connect = (key: string) => new Stripe(key);
rule_at: CLAUDE.md:14
expect: constraint
catches:
  src/refund.ts: |
    import Stripe from "stripe";

    export const refund = (key: string, charge: string) => new Stripe(key).refunds.create({ charge });
passes:
  src/payments/refund.ts: |
    import Stripe from "stripe";

    export const refund = (key: string, charge: string) => new Stripe(key).refunds.create({ charge });
  src/till.ts: |
    import { connect } from "./payments/stripe";

    export const open = (key: string) => connect(key);
