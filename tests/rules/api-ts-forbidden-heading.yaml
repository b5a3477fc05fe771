why: The bullet has no negative word; the heading makes it a ban.
base: typescript-3
files:
  CLAUDE.md: |
    # Matinee agent guide

    Matinee is the box office of a two-screen cinema.
    `banner()` produces the line shown in the foyer.

    ## Things we never do

    - Blame the customer in an error message
    - Open a dialog with `window.alert()`
    - Ship a feature nobody at the till has tried

    ## General advice

    - Always explain a surprising decision to the reviewer.
    - If the task is growing, stop and check in.
rule_at: CLAUDE.md:9
expect: constraint
catches:
  src/ui/banner.ts: |
    import { free, type Seat } from "../seats";

    export function banner(seats: Seat[]): string {
      return `${free(seats)} seats left`;
    }

    export function soldOut(): void {
      window.alert("Sold out");
    }
passes:
  src/ui/banner.ts: |
    import { free, type Seat } from "../seats";

    export function banner(seats: Seat[]): string {
      return `${free(seats)} seats left`;
    }

    // Unlike window.alert(), this does not freeze the till.
    export function soldOut(box: HTMLElement): void {
      box.setAttribute("role", "alert");
      box.textContent = "Sold out";
    }
