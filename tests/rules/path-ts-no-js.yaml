why: A file type is banned under one folder.
base: typescript-2
files:
  CLAUDE.md: |
    # Gigboard

    Gigboard lists concerts and sells seats for small venues.

    ## Files

    - Say so in your summary if you had to guess.
    - No new `.js` files under `src/`. The migration to TypeScript took us a year.
    - Leave a module a little clearer than you found it.
rule_at: CLAUDE.md:8
expect: constraint
catches:
  src/client/countdown.js: |
    export const days = (ms) => Math.floor(ms / 86400000);
passes:
  src/client/countdown.ts: |
    export const days = (ms: number) => Math.floor(ms / 86400000);
  src/client/venues.json: |
    ["Old Mill"]
  scripts/days.js: |
    export const DAY = 86400000;
