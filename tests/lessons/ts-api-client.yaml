why: Requests go through src/api.ts, which adds auth. The client itself must stay legal.
language: typescript
kind: pattern
expect: constraint
reflections:
- proposal: Use the `api` client instead of raw fetch, it attaches the auth header.
  signal: failure
  paths:
  - src/orders.ts
  bad:
  - |-
    export async function orders() {
      return await fetch("/orders");
    }
  good:
  - |-
    export async function orders() {
      return await api.get("/orders");
    }
- proposal: bare fetch won't refresh the token -> api.delete
  signal: failure
  paths:
  - src/address.ts
  bad:
  - |-
    export async function drop(id: string) {
      await fetch(`/addresses/${id}`, { method: "DELETE" });
    }
  good:
  - |-
    export async function drop(id: string) {
      await api.delete(`/addresses/${id}`);
    }
- proposal: Same as on the orders PR, go through the api client.
  signal: failure
  paths:
  - src/profile.ts
  bad:
  - |-
    export async function profile() {
      const reply = await fetch("/me");
      return reply.json();
    }
  good:
  - |-
    export async function profile() {
      const reply = await api.get("/me");
      return reply.json();
    }
files:
  src/address.ts: |
    import { api } from "./api";

    export async function drop(id: string) {
      await api.delete(`/addresses/${id}`);
    }
  src/api.ts: |
    export const api = {
      get: (path: string) => fetch(path),
      delete: (path: string) => fetch(path, { method: "DELETE" }),
    };
  src/orders.ts: |
    import { api } from "./api";

    export async function orders() {
      return await api.get("/orders");
    }
  src/profile.ts: |
    import { api } from "./api";

    export async function profile() {
      const reply = await api.get("/me");
      return reply.json();
    }
catches:
  src/reviews.ts: |
    export const reviews = (sku: string) => fetch("/reviews?sku=" + sku).then((r) => r.json());
passes:
  src/reviews.ts: |
    export const warm = (router: { prefetch(p: string): void }) => router.prefetch("/reviews");
