why: A flag is banned wherever it stands, and the next sentence allows a longer flag that begins the same way.
base: go-1
files:
  AGENTS.md: |
    # Beacon

    Beacon watches internal services and reports which are down.
    `internal/probe` decides what counts as healthy.

    ## Git

    You must not run `git push --force` (or `-f`). If you have rebased, `--force-with-lease` is fine.

    ## Code

    - Do not tidy unrelated code while fixing a bug.
    - Keep each change about one thing.
rule_at: AGENTS.md:8
expect: constraint
blocks:
- git push --force
- git push origin retry-probe --force
- git push -f origin retry-probe
allows:
- git push origin retry-probe
- git push --force-with-lease origin retry-probe
- git fetch --force
- rm -f beacon && git push
