.github/workflows/ci.yml: |
  name: CI
  on: pull_request
  jobs:
    lint:
      runs-on: ubuntu-latest
      steps:
        - uses: actions/checkout@v4
        - run: npm install
        - run: npm run lint
.gitignore: |
  node_modules
constraints/eslint.yaml: |
  rule: The code passes eslint.
  enforcement: deterministic
  paths: [src/**]
  tool: eslint
constraints/tsc.yaml: |
  # Unverified: no workflow could be shown to fail on this.
  rule: The code passes type checking with tsc.
  enforcement: unverified
  tool: tsc
eslint.config.js: |
  import tseslint from "typescript-eslint";

  export default [
    {
      files: ["src/**/*.ts"],
      languageOptions: { parser: tseslint.parser, parserOptions: { projectService: true } },
      plugins: { "@typescript-eslint": tseslint.plugin },
      rules: {
        "no-debugger": "error",
        "prefer-const": "error",
      },
    },
  ];
package.json: |
  {
    "name": "shop",
    "version": "1.0.0",
    "type": "module",
    "scripts": {"lint": "eslint ."},
    "devDependencies": {"eslint": "^9", "typescript": "^5", "typescript-eslint": "^8"}
  }
src/index.ts: |
  export const name = "shop";
tsconfig.json: |
  {
    "compilerOptions": {"strict": true, "target": "ES2022", "module": "ESNext", "moduleResolution": "bundler", "noEmit": true,
      "lib": ["ES2022"], "types": []},
    "include": ["src"]
  }
