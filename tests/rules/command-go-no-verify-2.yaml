why: A flag is banned for one git subcommand.
base: go-4
files:
  CLAUDE.md: |
    # Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## In general

    - Small diffs get reviewed sooner.
    - Always think about who gets woken if this breaks.

    ## Git

    - Skipping the hooks with `git commit --no-verify` is not allowed.
    - Never guess at a requirement that you could ask about.

    ## Good to know

    - A good `error` tells the beekeeper which colony is affected.
    - Keep `cmd/hive/main.go` boring.
    - Understand why `tare` drifts before you change the arithmetic.
rule_at: CLAUDE.md:12
expect: constraint
blocks:
- git commit --no-verify -m wip
- git add -A && git commit -m 'Fix tare' --no-verify
allows:
- git commit -m 'Fix tare'
- git commit -m 'Explain why --no-verify is banned'
- git commit --amend --no-edit
- git verify-commit HEAD
