why: One file suffix is wanted and another is banned.
base: typescript-3
files:
  .github/copilot-instructions.md: |
    # Matinee agent guide

    Matinee is the box office of a two-screen cinema. Rows are lettered from the screen backwards.

    ## General advice

    - Never paper over a failure you don't understand.
    - Edge cases deserve as much thought as the happy path.

    ## Naming

    - Name test files `*.test.ts`, never `*.spec.ts`.
    - A good test title reads like a sentence.
rule_at: .github/copilot-instructions.md:12
expect: constraint
catches:
  test/banner.spec.ts: |
    import { expect, it } from "vitest";
    import { banner } from "../src/ui/banner";

    it("shows zero", () => {
      expect(banner([])).toBe("0 seats left");
    });
passes:
  test/banner.test.ts: |
    import { expect, it } from "vitest";
    import { banner } from "../src/ui/banner";

    it("shows zero", () => {
      expect(banner([])).toBe("0 seats left");
    });
  src/screen-spec.ts: |
    export const WIDTH = 1920;
