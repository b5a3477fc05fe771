why: Two names are banned by a lead-in line rather than by the bullet.
base: typescript-2
files:
  CONTRIBUTING.md: |
    # Gigboard

    Gigboard lists concerts and sells seats for small venues.

    ## Review

    A pull request will be rejected if it contains:

    - `it.only` or `describe.only`
    - a change nobody can explain
    - several unrelated ideas at once
rule_at: CONTRIBUTING.md:9
expect: constraint
catches:
  src/gigs.test.ts: |
    import { expect, it } from "vitest";
    import { seatsLeft } from "./gigs";

    it("counts free seats", () => {
      expect(seatsLeft({ band: "Moth", seats: 80, sold: 30 })).toBe(50);
    });

    it.only("sells out", () => {
      expect(seatsLeft({ band: "Moth", seats: 8, sold: 8 })).toBe(0);
    });
passes:
  src/gigs.test.ts: |
    import { expect, it } from "vitest";
    import { seatsLeft } from "./gigs";

    it("counts free seats", () => {
      expect(seatsLeft({ band: "Moth", seats: 80, sold: 30 })).toBe(50);
    });

    it("counts it.only once", () => {
      expect(seatsLeft({ band: "Moth", seats: 8, sold: 7 })).toBe(1);
    });
