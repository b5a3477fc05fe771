why: The rule names a formatter that CI runs through a package script.
base: typescript-3
files:
  AGENTS.md: |
    # Matinee agent guide

    Matinee is the box office of a two-screen cinema.
    `banner()` produces the line shown in the foyer.

    ## What reviewers look for

    - Prefer boring solutions to clever ones.
    - Do not guess at what the business wants.

    ## Formatting

    - All files must be formatted with Prettier.
    - Layout is not worth a review comment.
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
          - run: pnpm install
          - run: pnpm lint
          - run: pnpm test
          - run: pnpm format:check
  package.json: |
    {
      "name": "matinee",
      "private": true,
      "type": "module",
      "packageManager": "pnpm@9.15.0",
      "scripts": {
        "lint": "eslint .",
        "test": "vitest run",
        "format:check": "prettier --check ."
      },
      "devDependencies": {
        "@eslint/js": "^9.20.0",
        "eslint": "^9.20.0",
        "typescript": "^5.7.0",
        "typescript-eslint": "^8.24.0",
        "vitest": "^3.0.0",
        "prettier": "^3.5.0"
      }
    }
rule_at: AGENTS.md:13
expect: enforced
