why: '`!` hides a missing value. @typescript-eslint/no-non-null-assertion covers it.'
language: typescript
kind: stock
expect: constraint
reflections:
- proposal: Avoid the non-null assertion, the SKU can be missing.
  signal: failure
  paths:
  - src/price.ts
  bad:
  - |-
    export function price(prices: Map<string, number>, sku: string) {
      return prices.get(sku)!;
    }
  good:
  - |-
    export function price(prices: Map<string, number>, sku: string) {
      return prices.get(sku) ?? 0;
    }
- proposal: non-null assertion will crash on pages with no search box, use `?.`
  signal: failure
  paths:
  - src/focus.ts
  bad:
  - |-
    export function focus() {
      document.getElementById("q")!.focus();
    }
  good:
  - |-
    export function focus() {
      document.getElementById("q")?.focus();
    }
- proposal: We don't allow non-null assertions. Handle undefined.
  signal: failure
  paths:
  - src/greet.ts
  bad:
  - |-
    export function greet(user: { name?: string }) {
      return user.name!.toUpperCase();
    }
  good:
  - |-
    export function greet(user: { name?: string }) {
      return user.name?.toUpperCase();
    }
files:
  src/focus.ts: |
    export function focus() {
      document.getElementById("q")?.focus();
    }
  src/greet.ts: |
    export function greet(user: { name?: string }) {
      return user.name?.toUpperCase();
    }
  src/price.ts: |
    export function price(prices: Map<string, number>, sku: string) {
      return prices.get(sku) ?? 0;
    }
catches:
  src/top.ts: |
    export function top(stack: number[]) {
      const value = stack.pop()!;
      return value * 2;
    }
passes:
  src/top.ts: |
    export const bare = (stack: number[]) => !stack.length && stack[0] !== 1;
