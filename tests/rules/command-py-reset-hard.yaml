why: One mode of a command is banned, and the others remain.
base: python-3
files:
  AGENTS.md: |
    # Working on Apiary

    Apiary tracks hive weights for a beekeeping co-op.
    `gain()` is what members see on their weekly sheet.

    ## Mindset

    - Small diffs get reviewed sooner.
    - Don't add an abstraction for a single caller.
    - Edge cases deserve as much thought as the happy path.

    ## Sharing the checkout

    - Other people may have unsaved work in this tree.
    - `git reset --hard` is forbidden. To unstage something, plain `git reset` does the job.
rule_at: AGENTS.md:15
expect: constraint
blocks:
- git reset --hard
- git reset HEAD~2 --hard
- git fetch && git reset --hard origin/main
allows:
- git reset
- git reset --soft HEAD~1
- git reset src/apiary/hives.py
- git commit -m "Warn about git reset --hard"
