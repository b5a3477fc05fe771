why: Two tools give way to a third, whose name contains one of theirs.
base: typescript-3
files:
  .github/copilot-instructions.md: |
    # Working on Matinee

    Matinee is the box office of a two-screen cinema. Rows are lettered from the screen backwards.

    ## Principles

    - Avoid jargon in anything a customer will read.
    - Prefer boring solutions to clever ones.
    - Small diffs get reviewed sooner.

    ## Tooling

    This is a pnpm project: use `pnpm`, not `npm` or `yarn`.
rule_at: .github/copilot-instructions.md:13
expect: constraint
blocks:
- npm install
- yarn add zod
- cd src && npm run lint
allows:
- pnpm install
- pnpm add -D npm-run-all
- cat .npmrc
- grep -n yarn package.json
