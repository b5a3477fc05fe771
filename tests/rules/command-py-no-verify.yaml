why: One flag of a common command is banned.
base: python-2
files:
  AGENTS.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Git

    - Always consider what happens when the input is empty.
    - Skipping the hooks with `git commit --no-verify` is not allowed, however small the change.
    - When two requirements pull apart, raise it early.
rule_at: AGENTS.md:8
expect: constraint
blocks:
- git commit --no-verify -m "Fix yield"
- git add -A && git commit -m "wip" --no-verify
allows:
- git commit -m "Fix yield"
- git commit --verbose
- git commit -m "Explain why --no-verify is banned"
- git log --oneline
