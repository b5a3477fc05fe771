why: One folder may not import another, and the import is relative.
base: typescript-2
files:
  CLAUDE.md: |
    # Gigboard

    Gigboard lists concerts and sells seats for small venues.

    ## Boundaries

    - Files in `src/client/` must never import anything from `src/server/`. It would end up in the browser bundle.
    - `src/gigs.ts` is shared by both sides.
    - Fix causes, not symptoms.
rule_at: CLAUDE.md:7
expect: constraint
catches:
  src/client/basket.ts: |
    import { sell } from "../server/sales";

    export const buy = sell;
passes:
  src/client/basket.ts: |
    import { seatsLeft } from "../gigs";

    export const left = seatsLeft;
  src/server/door.ts: |
    import { sell } from "./sales";

    export const walkIn = sell;
