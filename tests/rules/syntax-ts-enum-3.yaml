why: A keyword is banned, and also appears as a method name.
base: typescript-4
files:
  AGENTS.md: |
    # Ferry

    Ferry sells tickets for the island crossings.

    ## Mindset

    - Avoid abbreviations that a newcomer would have to look up.
    - Always think about who gets woken if this breaks.

    ## TypeScript

    - No `enum` declarations. A union of string literals does the job.
    - Do not add an option where a good default would do.

    ## Around the code

    - A `Sailing` is one crossing in one direction.
    - `fareFor()` answers in pence.
  package.json: |
    {
      "name": "ferry",
      "private": true,
      "type": "module",
      "packageManager": "pnpm@9.15.0",
      "scripts": {
        "lint": "eslint .",
        "test": "vitest run"
      },
      "devDependencies": {
        "@eslint/js": "^9.20.0",
        "eslint": "^9.20.0",
        "typescript": "^5.7.0",
        "typescript-eslint": "^8.24.0",
        "vitest": "^3.0.0"
      },
      "dependencies": {
        "zod": "*"
      }
    }
rule_at: AGENTS.md:12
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

    export enum Deck {
      Upper,
      Lower,
    }
passes:
  src/sailings.ts: |
    import { z } from "zod";

    export interface Sailing {
      route: string;
      seats: number;
    }

    export function isFull(sailing: Sailing): boolean {
      return sailing.seats === 0;
    }

    export type Deck = "upper" | "lower";
    export const deckSchema = z.enum(["upper", "lower"]);
