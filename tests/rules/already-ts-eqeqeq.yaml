why: ESLint's eqeqeq rule is on and CI lints.
base: typescript-4
files:
  .github/copilot-instructions.md: |
    # Working on Ferry

    Ferry sells tickets for the island crossings.

    ## In general

    - Never guess at a requirement that you could ask about.
    - Small diffs get reviewed sooner.

    ## Comparisons

    - Compare with `===`, never `==`.
    - If the design feels forced, stop and talk it over.

    ## Good to know

    - `fareFor()` answers in pence.
    - Don't stretch `Sailing` to cover ideas that deserve their own type.
    - Avoid turning `src/sailings.ts` into a grab bag.
  eslint.config.js: |
    import js from "@eslint/js";
    import tseslint from "typescript-eslint";

    export default tseslint.config(
      js.configs.recommended,
      ...tseslint.configs.recommended,
      { rules: { eqeqeq: "error" } },
    );
rule_at: .github/copilot-instructions.md:12
expect: enforced
