why: A switch on a union handles every member. @typescript-eslint/switch-exhaustiveness-check covers it.
language: typescript
kind: stock
expect: constraint
reflections:
- proposal: What does a refunded order show?
  signal: failure
  paths:
  - src/badge.ts
  bad:
  - |-
    switch (status) {
      case "open":
        return "blue";
      case "paid":
        return "green";
    }
  good:
  - |-
    switch (status) {
      case "open":
        return "blue";
      case "paid":
        return "green";
      case "refunded":
        return "grey";
    }
- proposal: Switch isn't exhaustive, pickup falls out the bottom as undefined.
  signal: failure
  paths:
  - src/eta.ts
  bad:
  - |-
    switch (how) {
      case "post":
        return 3;
      case "courier":
        return 1;
    }
  good:
  - |-
    switch (how) {
      case "post":
        return 3;
      case "courier":
        return 1;
      case "pickup":
        return 0;
    }
- proposal: missing a case again. Wish the compiler told us when a union member isn't handled
  signal: failure
  paths:
  - src/payment.ts
  bad:
  - |-
    switch (payment.kind) {
      case "card":
        return payment.last4;
    }
  good:
  - |-
    switch (payment.kind) {
      case "card":
        return payment.last4;
      case "invoice":
        return payment.reference;
    }
files:
  src/badge.ts: |
    import type { Status } from "./types";

    export function badge(status: Status) {
      switch (status) {
        case "open":
          return "blue";
        case "paid":
          return "green";
        case "refunded":
          return "grey";
      }
    }
  src/eta.ts: |
    import type { Shipping } from "./types";

    export function days(how: Shipping) {
      switch (how) {
        case "post":
          return 3;
        case "courier":
          return 1;
        case "pickup":
          return 0;
      }
    }
  src/payment.ts: |
    import type { Payment } from "./types";

    export function describe(payment: Payment) {
      switch (payment.kind) {
        case "card":
          return payment.last4;
        case "invoice":
          return payment.reference;
      }
    }
  src/types.ts: |
    export type Status = "open" | "paid" | "refunded";
    export type Shipping = "post" | "courier" | "pickup";
    export type Payment = { kind: "card"; last4: string } | { kind: "invoice"; reference: string };
catches:
  src/roles.ts: |
    export enum Role { Guest, Clerk, Owner }

    export function grant(role: Role, rights: string[]): void {
      switch (role) {
        case Role.Owner:
          rights.push("refund");
          break;
        case Role.Clerk:
          rights.push("sell");
          break;
      }
    }
passes:
  src/roles.ts: |
    import type { Status } from "./types";

    export function closed(status: Status): boolean {
      switch (status) {
        case "paid":
        case "refunded":
          return true;
        case "open":
          return false;
      }
    }

    export function step(key: string): number {
      switch (key) {
        case "ArrowUp":
          return -1;
      }
      return 0;
    }
