why: Reducers must not read the clock. Other code may.
language: typescript
kind: pattern
expect: constraint
reflections:
- proposal: Reducers must be pure. Put the timestamp on the action instead of calling Date.now() here.
  signal: failure
  paths:
  - src/reducers/cart.ts
  bad:
  - |-
    export function cart(state: object, action: { at: number }) {
      return { ...state, edited: Date.now() };
    }
  good:
  - |-
    export function cart(state: object, action: { at: number }) {
      return { ...state, edited: action.at };
    }
- proposal: no `Date.now()` in reducers, breaks replay
  signal: failure
  paths:
  - src/reducers/user.ts
  bad:
  - |-
    export function user(state: { seen: number }, action: { now: number }) {
      const seen = Date.now();
      return { ...state, seen };
    }
  good:
  - |-
    export function user(state: { seen: number }, action: { now: number }) {
      const seen = action.now;
      return { ...state, seen };
    }
- proposal: Reading the clock makes this non-deterministic, time travel debugging will give different
    state.
  signal: failure
  paths:
  - src/reducers/toasts.ts
  bad:
  - |-
    export function toasts(state: number[], action: { time: number }) {
      return state.filter((until) => until > Date.now());
    }
  good:
  - |-
    export function toasts(state: number[], action: { time: number }) {
      return state.filter((until) => until > action.time);
    }
files:
  src/reducers/cart.ts: |
    export function cart(state: object, action: { at: number }) {
      return { ...state, edited: action.at };
    }
  src/reducers/toasts.ts: |
    export function toasts(state: number[], action: { time: number }) {
      return state.filter((until) => until > action.time);
    }
  src/reducers/user.ts: |
    export function user(state: { seen: number }, action: { now: number }) {
      const seen = action.now;
      return { ...state, seen };
    }
catches:
  src/reducers/orders.ts: |
    export function orders(state: string[]) {
      return state.concat(`order-${Date.now()}`);
    }
passes:
  src/actions/orders.ts: |
    export const placed = () => ({ type: "placed", at: Date.now() });
