why: Two calls are banned in one sentence.
base: typescript-4
files:
  CLAUDE.md: |
    # Ferry agent guide

    Ferry sells tickets for the island crossings.

    ## Context

    - An `interface` earns its keep when it makes the caller easier to read.
    - `isFull()` only counts foot passengers.
    - Don't stretch `Sailing` to cover ideas that deserve their own type.

    ## Tests

    - Do not add an option where a good default would do.
    - Don't leave `it.only` or `describe.only` in a commit.

    ## Mindset

    - Never guess at a requirement that you could ask about.
    - Test behaviour that someone depends on.
rule_at: CLAUDE.md:14
expect: constraint
catches:
  src/fares.test.ts: |
    import { expect, it } from "vitest";
    import { fareFor } from "./fares";

    it("charges per adult", () => {
      expect(fareFor(2)).toBe(1700);
    });

    it.only("is free for nobody", () => {
      expect(fareFor(0)).toBe(0);
    });
passes:
  src/fares.test.ts: |
    import { expect, it } from "vitest";
    import { fareFor } from "./fares";

    it("charges per adult", () => {
      expect(fareFor(2)).toBe(1700);
    });

    it("charges only adults", () => {
      expect(fareFor(0)).toBe(0);
    });
