why: The ESLint config turns on eqeqeq, which the rule never names.
base: typescript-3
files:
  .github/copilot-instructions.md: |
    # Matinee agent guide

    Matinee is the box office of a two-screen cinema. `src/seats.ts` models the auditorium.

    ## Language

    - Compare with `===`, never `==`.
    - Make impossible states hard to represent.

    ## Principles

    - If the task is growing, stop and check in.
    - Prefer boring solutions to clever ones.
    - Don't add an abstraction for a single caller.
  eslint.config.js: |
    import js from "@eslint/js";
    import tseslint from "typescript-eslint";

    export default tseslint.config(
      js.configs.recommended,
      ...tseslint.configs.recommended,
      { rules: { eqeqeq: "error" } },
    );
rule_at: .github/copilot-instructions.md:7
expect: enforced
