why: An import is banned in one folder and free in the rest.
base: typescript-3
files:
  CONTRIBUTING.md: |
    # Contributing to Matinee

    Matinee is the box office of a two-screen cinema. `src/seats.ts` models the auditorium.

    ## Mindset

    - Don't add an abstraction for a single caller.
    - Edge cases deserve as much thought as the happy path.

    ## Architecture

    Code in `src/ui/` runs in the browser and must never import `node:fs`.

    The rest of the tree runs on the office server.
rule_at: CONTRIBUTING.md:12
expect: constraint
catches:
  src/ui/poster.ts: |
    import { readFileSync } from "node:fs";

    export const poster = (path: string) => readFileSync(path);
passes:
  src/poster.ts: |
    import { readFileSync } from "node:fs";

    export const poster = (path: string) => readFileSync(path);
  src/ui/poster.ts: |
    // The server reads the image with node:fs.
    export const posterUrl = (film: string) => `/posters/${film}`;
