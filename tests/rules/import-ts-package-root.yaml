why: Only the package root is banned, while its subpaths are the wanted form.
base: typescript-1
files:
  AGENTS.md: |
    # Cart

    Cart holds the basket and checkout logic for a small web shop. `src/cart.ts` computes the subtotal.

    ## Bundle size

    Shoppers are mostly on phones, so weigh what a feature adds to the download.

    - Never import from `lodash-es` itself; take one function at a time (e.g. `lodash-es/groupBy`).

    ## Other

    - Comments should give the reason, not retell the code.
    - Match the style of the code around you.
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
      "dependencies": {
        "lodash-es": "^4.17.21"
      },
      "devDependencies": {
        "@eslint/js": "^9.20.0",
        "@types/node": "^22.13.0",
        "@types/lodash-es": "^4.17.12",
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
  src/packing.ts: |
    import groupBy from "lodash-es/groupBy";
    import type { Item } from "./cart";

    export function bySku(items: Item[]): Record<string, Item[]> {
      return groupBy(items, "sku");
    }
rule_at: AGENTS.md:9
expect: constraint
catches:
  src/sorting.ts: |
    import { sortBy } from "lodash-es";
    import type { Item } from "./cart";

    export function cheapestFirst(items: Item[]): Item[] {
      return sortBy(items, "price");
    }
passes:
  src/sorting.ts: |
    import sortBy from "lodash-es/sortBy";
    import type { Item } from "./cart";

    export function cheapestFirst(items: Item[]): Item[] {
      return sortBy(items, "price");
    }
