.github/workflows/ci.yml: |
  name: CI
  on:
    pull_request:
    push:
      branches: [main]
  jobs:
    check:
      runs-on: ubuntu-latest
      steps:
        - uses: actions/checkout@v4
        - uses: pnpm/action-setup@v4
        - uses: actions/setup-node@v4
          with:
            node-version: 22
        - run: pnpm install
        - run: pnpm lint
        - run: pnpm typecheck
        - run: pnpm test
eslint.config.js: |
  import js from "@eslint/js";
  import tseslint from "typescript-eslint";

  export default tseslint.config(
    js.configs.recommended,
    ...tseslint.configs.recommended,
  );
tsconfig.json: |
  {
    "compilerOptions": {
      "target": "ES2022",
      "module": "ESNext",
      "moduleResolution": "Bundler",
      "strict": true,
      "skipLibCheck": true,
      "types": [
        "node"
      ]
    },
    "include": [
      "src",
      "test"
    ]
  }
