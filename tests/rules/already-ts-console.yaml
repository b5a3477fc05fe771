why: The ESLint config makes console calls an error and CI lints.
base: typescript-4
files:
  AGENTS.md: |
    # Ferry agent guide

    Ferry sells tickets for the island crossings.

    ## Logging

    - No `console.log` in committed code.
    - Comments are for the why.

    ## Orientation

    - Don't stretch `Sailing` to cover ideas that deserve their own type.
    - `fareFor()` answers in pence.
    - `src/fares.test.ts` shows the tone we like in test names.
  eslint.config.js: |
    import js from "@eslint/js";
    import tseslint from "typescript-eslint";

    export default tseslint.config(
      js.configs.recommended,
      ...tseslint.configs.recommended,
      { rules: { "no-console": "error" } },
    );
rule_at: AGENTS.md:7
expect: enforced
