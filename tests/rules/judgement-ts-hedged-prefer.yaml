why: Two named methods are compared, but the choice is left to readability.
base: typescript-1
files:
  AGENTS.md: |
    # Cart

    Cart holds the basket and checkout logic for a small web shop.

    ## Style

    - Error messages should tell the reader what to try next.
    - Prefer `for...of` over `.reduce()` where it reads better; a short sum is fine either way.
    - Prefer a little repetition to the wrong abstraction.

    ## Background

    - `src/cart.ts` computes the subtotal.
    - `Cents` is a plain number holding a whole amount.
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
expect: nothing
