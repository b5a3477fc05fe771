why: A flag is required on one subcommand.
base: typescript-4
files:
  CLAUDE.md: |
    # Working on Ferry

    Ferry sells tickets for the island crossings.

    ## Good to know

    - `src/fares.ts` is where ticket prices come from.
    - Take extra care in `src/fares.ts`: mistakes there become refunds.

    ## Setup

    - `pnpm install` must always be given `--frozen-lockfile`.
    - Most of us work on this part-time, so reviews can take a few days.

    ## Mindset

    - Find the cause before you patch the symptom.
    - If the design feels forced, stop and talk it over.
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
          - run: pnpm install --frozen-lockfile
          - run: pnpm lint
          - run: pnpm test
rule_at: CLAUDE.md:12
expect: constraint
blocks:
- pnpm install
- pnpm install --prod
- git pull && pnpm install && pnpm test
allows:
- pnpm install --frozen-lockfile
- pnpm install --prod --frozen-lockfile
- pnpm test
- grep -n 'pnpm install' CLAUDE.md
