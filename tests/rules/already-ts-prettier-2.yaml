why: CI reaches Prettier through a package script.
base: typescript-4
files:
  CONTRIBUTING.md: |
    # Contributing to Ferry

    Ferry sells tickets for the island crossings.

    ## Context

    - `src/fares.test.ts` shows the tone we like in test names.
    - Take extra care in `src/fares.ts`: mistakes there become refunds.
    - Avoid turning `src/sailings.ts` into a grab bag.

    ## Formatting

    All files must be formatted with Prettier (`pnpm format`).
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
      "name": "ferry",
      "private": true,
      "type": "module",
      "packageManager": "pnpm@9.15.0",
      "scripts": {
        "lint": "eslint .",
        "test": "vitest run",
        "format": "prettier --write .",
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
rule_at: CONTRIBUTING.md:13
expect: enforced
