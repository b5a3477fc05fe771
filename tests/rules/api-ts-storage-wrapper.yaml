why: The wrapper's file is the exception.
base: typescript-4
files:
  CONTRIBUTING.md: |
    # Contributing to Ferry

    Ferry sells tickets for the island crossings.

    ## Review culture

    - Find the cause before you patch the symptom.
    - Test behaviour that someone depends on.

    ## Browser storage

    - Don't touch `localStorage` directly. Go through `src/prefs.ts`, which copes with private browsing.
    - Comments are for the why.

    ## Orientation

    - Take extra care in `src/fares.ts`: mistakes there become refunds.
    - An `interface` earns its keep when it makes the caller easier to read.
    - `isFull()` only counts foot passengers.
  src/prefs.ts: |
    export function load(key: string): string | null {
      try {
        return localStorage.getItem(key);
      } catch {
        return null;
      }
    }
rule_at: CONTRIBUTING.md:12
expect: constraint
catches:
  src/sailings.ts: |
    export interface Sailing {
      route: string;
      seats: number;
    }

    export function isFull(sailing: Sailing): boolean {
      return sailing.seats === 0;
    }

    export const lastRoute = () => localStorage.getItem("route");
passes:
  src/sailings.ts: |
    import { load } from "./prefs";

    export interface Sailing {
      route: string;
      seats: number;
    }

    export function isFull(sailing: Sailing): boolean {
      return sailing.seats === 0;
    }

    export const lastRoute = () => load("route");
  src/prefs.ts: |
    export function load(key: string): string | null {
      try {
        return localStorage.getItem(key);
      } catch {
        return null;
      }
    }

    export const forget = (key: string) => localStorage.removeItem(key);
