why: strict moves from the shared config to the project's own.
files:
  package.json: |
    {
      "scripts": {"lint": "eslint .", "types": "tsc -p packages/shop"},
      "devDependencies": {"eslint": "^9.20.0", "typescript": "^5.7.0", "typescript-eslint": "^8.24.0"}
    }
  eslint.config.js: |
    import js from "@eslint/js";
    import ts from "typescript-eslint";

    export default ts.config(
      { ignores: ["dist"] },
      js.configs.recommended,
      ...ts.configs.recommended,
      { rules: { "no-shadow": "error", eqeqeq: "error" } },
    );
  config/base.json: |
    {
      "compilerOptions": {
        "strict": true
      }
    }
  packages/shop/tsconfig.json: |
    { "extends": "../../config/base.json", "include": ["src"] }
  packages/shop/src/cart.ts: |
    export const total = 0;
  scripts/release.ts: |
    export {};
  .github/workflows/ci.yml: |
    name: ci
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: npm run lint
          - run: npm run types
  constraints/eslint.yaml: |
    rule: The code passes eslint.
    enforcement: deterministic
    tool: eslint
    paths: ["scripts/**"]
  constraints/tsc.yaml: |
    rule: The code passes tsc.
    enforcement: deterministic
    tool: tsc
change:
  config/base.json: null
  packages/shop/tsconfig.json: |
    { "compilerOptions": { "strict": true }, "include": ["src"] }
expect:
  flagged: null
