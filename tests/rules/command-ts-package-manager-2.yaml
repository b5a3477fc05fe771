why: Two whole tools are banned, and one is a suffix of the wanted tool.
base: typescript-4
files:
  AGENTS.md: |
    # Ferry

    Ferry sells tickets for the island crossings.

    ## Around the code

    - `src/fares.ts` is where ticket prices come from.
    - A `Sailing` is one crossing in one direction.
    - Avoid turning `src/sailings.ts` into a grab bag.

    ## Tooling

    - This is a `pnpm` repo: don't run `npm` or `yarn`.
    - Tell us about any corner you cut.

    ## Mindset

    - Do not add an option where a good default would do.
    - Prefer the dull solution.
rule_at: AGENTS.md:13
expect: constraint
blocks:
- npm install
- yarn add zod
- cd src && npm test
allows:
- pnpm install
- pnpm add zod
- cat .npmrc
- rg yarn package.json
