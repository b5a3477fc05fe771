why: The front matter alone limits the ban to one folder.
base: typescript-3
files:
  .cursor/rules/ui.mdc: |
    ---
    description: Foyer screens
    globs: src/ui/**
    alwaysApply: false
    ---

    Matinee is the box office of a two-screen cinema.

    ## State

    - The foyer screens are shared by everyone who walks past.
    - `localStorage` is off limits. Keep state in memory.

    ## Mindset

    - Small diffs get reviewed sooner.
    - Prefer boring solutions to clever ones.
    - Always explain a surprising decision to the reviewer.
rule_at: .cursor/rules/ui.mdc:12
expect: constraint
catches:
  src/ui/banner.ts: |
    import { free, type Seat } from "../seats";

    export function banner(seats: Seat[]): string {
      return `${free(seats)} seats left`;
    }

    export function remember(row: string): void {
      localStorage.setItem("row", row);
    }
passes:
  src/till.ts: |
    export function remember(till: string): void {
      localStorage.setItem("till", till);
    }
  src/ui/banner.ts: |
    import { free, type Seat } from "../seats";

    export function banner(seats: Seat[]): string {
      return `${free(seats)} seats left`;
    }

    // Held here rather than in localStorage.
    export const recent = new Map<string, string>();
