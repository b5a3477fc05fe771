why: The ESLint config makes eqeqeq an error, and CI lints through a script.
base: typescript-2
files:
  CLAUDE.md: |
    # Gigboard

    Gigboard lists concerts and sells seats for small venues.

    ### House style

    - Compare with `===` and `!==`, never `==` or `!=`.
    - A comment earns its place by saying why.
    - Fix causes, not symptoms.
  eslint.config.js: |
    import js from "@eslint/js";
    import tseslint from "typescript-eslint";

    export default tseslint.config(
      js.configs.recommended,
      ...tseslint.configs.recommended,
      { rules: {"eqeqeq": "error"} },
    );
rule_at: CLAUDE.md:7
expect: enforced
