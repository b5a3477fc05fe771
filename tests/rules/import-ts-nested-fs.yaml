why: The nested file's folder is the scope.
base: typescript-4
files:
  src/kiosk/AGENTS.md: |
    # Kiosk

    The touch screen on the pier.

    - `screen.ts` draws the departure list.
    - Importing `node:fs` is forbidden, as this code ships to the browser.
    - Keep `title()` short enough to read from the queue.
    - Small diffs get reviewed sooner.
  src/kiosk/screen.ts: |
    export const title = () => "Departures";
rule_at: src/kiosk/AGENTS.md:6
expect: constraint
catches:
  src/kiosk/logo.ts: |
    import { readFileSync } from "node:fs";

    export const logo = readFileSync("logo.svg", "utf8");
passes:
  src/assets.ts: |
    import { readFileSync } from "node:fs";

    export const logo = readFileSync("logo.svg", "utf8");
