why: Two spellings are banned, and one is a prefix of honest paths.
base: typescript-4
files:
  .cursor/rules/git.mdc: |
    ---
    description: Ferry conventions
    alwaysApply: true
    ---

    # Working on Ferry

    Ferry sells tickets for the island crossings.

    ## Context

    - Avoid turning `src/sailings.ts` into a grab bag.
    - An `interface` earns its keep when it makes the caller easier to read.
    - `fareFor()` answers in pence.

    ## Staging

    - Stage files by name. No `git add -A`, no `git add .`: other agents share this checkout.
    - Tell us about any corner you cut.
rule_at: .cursor/rules/git.mdc:18
expect: constraint
blocks:
- git add -A
- git add .
- pnpm test && git add . && git commit -m fares
allows:
- git add src/fares.ts
- git add ./src/fares.ts
- git add .github/workflows/ci.yml
- git diff .
