why: The recommended preset holds ban-ts-comment.
base: typescript-2
files:
  AGENTS.md: |
    # Gigboard

    Gigboard lists concerts and sells seats for small venues.

    ## When the compiler complains

    - Work out what it is trying to tell you.
    - `@ts-ignore` comments are not permitted.
    - Never hide a surprising side effect behind a harmless name.
rule_at: AGENTS.md:8
expect: enforced
