why: Two spellings of one command are banned, and a longer one is fine.
base: typescript-2
files:
  AGENTS.md: |
    # Gigboard

    Gigboard lists concerts and sells seats for small venues.

    ## Committing

    - No `git add -A`, no `git add .` - other agents share this checkout.
    - Leave a module a little clearer than you found it.
    - Say so in your summary if you had to guess.
rule_at: AGENTS.md:7
expect: constraint
blocks:
- git add -A
- git add .
- git add . && git commit -m "Sell seats"
allows:
- git add src/gigs.ts
- git add ./src/gigs.ts
- git add .gitignore
- git status
