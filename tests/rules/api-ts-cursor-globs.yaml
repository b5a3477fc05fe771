why: The scope is given only by the globs in a Cursor rule's front matter.
base: typescript-1
files:
  .cursor/rules/views.mdc: |
    ---
    description: Conventions for view code
    globs: src/views/**/*.ts
    alwaysApply: false
    ---

    Cart holds the basket and checkout logic for a small web shop.

    - Avoid building for needs that nobody has yet.
    - Load data with `getJson()`, never with `fetch()`.
    - Views should stay readable to a designer.
    - Name things in the words our users would use.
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
  src/api.ts: |
    export async function getJson<T>(path: string): Promise<T> {
      const response = await fetch(`/api${path}`, { credentials: "include" });
      return (await response.json()) as T;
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
  src/views/basket.ts: |
    import { getJson } from "../api";
    import { type Item, subtotal } from "../cart";
    import { formatMoney } from "../money";

    export async function basketLabel(): Promise<string> {
      return formatMoney(subtotal(await getJson<Item[]>("/basket")));
    }
rule_at: .cursor/rules/views.mdc:10
expect: constraint
catches:
  src/views/basket.ts: |
    import { getJson } from "../api";
    import { type Item, subtotal } from "../cart";
    import { formatMoney } from "../money";

    export async function basketLabel(): Promise<string> {
      return formatMoney(subtotal(await getJson<Item[]>("/basket")));
    }

    export async function stockLabel(sku: string): Promise<string> {
      const response = await fetch(`/api/stock/${sku}`);
      return response.text();
    }
passes:
  src/views/basket.ts: |
    import { getJson } from "../api";
    import { type Item, subtotal } from "../cart";
    import { formatMoney } from "../money";

    export async function basketLabel(): Promise<string> {
      return formatMoney(subtotal(await getJson<Item[]>("/basket")));
    }

    export function prefetch(): void {
      void getJson<Item[]>("/basket");
    }
  src/health.ts: |
    export async function isUp(): Promise<boolean> {
      return (await fetch("/healthz")).ok;
    }
