why: One extension is banned in one folder.
base: typescript-4
files:
  .cursor/rules/project.mdc: |
    ---
    description: Ferry conventions
    alwaysApply: true
    ---

    # Ferry

    Ferry sells tickets for the island crossings.

    ## Good to know

    - Don't stretch `Sailing` to cover ideas that deserve their own type.
    - Take extra care in `src/fares.ts`: mistakes there become refunds.

    ## Files

    - Find the cause before you patch the symptom.
    - Do not create `.js` files under `src/`.
rule_at: .cursor/rules/project.mdc:18
expect: constraint
catches:
  src/util/round.js: |
    export const round = (n) => Math.round(n);
passes:
  src/routes.json: |
    ["north", "south"]
  scripts/round.js: |
    export const round = (n) => Math.round(n);
