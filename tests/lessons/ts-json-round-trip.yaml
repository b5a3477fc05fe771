why: Only the round trip is the mistake. Each of its two calls is fine alone.
language: typescript
kind: pattern
expect: constraint
reflections:
- proposal: Don't copy with `JSON.parse(JSON.stringify(x))`, it drops Dates. Use `structuredClone`.
  signal: failure
  paths:
  - src/snapshot.ts
  bad:
  - |-
    export function snapshot(state: object) {
      return JSON.parse(JSON.stringify(state));
    }
  good:
  - |-
    export function snapshot(state: object) {
      return structuredClone(state);
    }
- proposal: JSON.parse(JSON.stringify(...)) loses undefined, structuredClone keeps it
  signal: failure
  paths:
  - src/undo.ts
  bad:
  - |-
    export function undo(state: object) {
      return JSON.parse(JSON.stringify(state));
    }
  good:
  - |-
    export function undo(state: object) {
      return structuredClone(state);
    }
- proposal: Use structuredClone for a deep copy.
  signal: failure
  paths:
  - src/draft.ts
  bad:
  - |-
    export function draft(state: object) {
      return JSON.parse(JSON.stringify(state));
    }
  good:
  - |-
    export function draft(state: object) {
      return structuredClone(state);
    }
files:
  src/snapshot.ts: |
    export function snapshot(state: object) {
      return structuredClone(state);
    }
  src/undo.ts: |
    export function undo(state: object) {
      return structuredClone(state);
    }
  src/draft.ts: |
    export function draft(state: object) {
      return structuredClone(state);
    }
catches:
  src/cart.ts: |
    export function cart(state: object) {
      return JSON.parse(JSON.stringify(state));
    }
passes:
  src/cart.ts: |
    export function save(state: object) {
      return JSON.stringify(state);
    }

    export const load = (text: string): unknown => JSON.parse(text);
