why: The recommended typescript-eslint preset makes explicit any an error, though the config never names the rule.
base: typescript-1
files:
  AGENTS.md: |
    # Cart

    Cart holds the basket and checkout logic for a small web shop.

    ## TypeScript

    - Keep each change about one thing.
    - Do not use the `any` type. Reach for `unknown` when the shape is open.
    - Never trade clarity for a speed-up you have not measured.

    ## Background

    `src/cart.ts` computes the subtotal. `Cents` is a plain number holding a whole amount.
  package.json: |
    {
      "name": "cart",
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
  src/cart.test.ts: |
    import { expect, it } from "vitest";
    import { subtotal } from "./cart";

    it("multiplies by quantity", () => {
      expect(subtotal([{ sku: "mug", price: 450, quantity: 2 }])).toBe(900);
    });
  src/cart.ts: |
    import type { Cents } from "./money";

    export interface Item {
      sku: string;
      price: Cents;
      quantity: number;
    }

    export function subtotal(items: Item[]): Cents {
      return items.reduce((sum, item) => sum + item.price * item.quantity, 0);
    }
  src/money.ts: |
    export type Cents = number;

    export function formatMoney(amount: Cents): string {
      return `EUR ${(amount / 100).toFixed(2)}`;
    }
rule_at: AGENTS.md:8
expect: enforced
