why: The sentence revokes a ban.
base: typescript-2
files:
  CONTRIBUTING.md: |
    # Gigboard

    Gigboard lists concerts and sells seats for small venues.

    ## Style

    - Tests should read like a description of the behaviour.
    - The old "never use `Array.prototype.reduce`" rule is gone. Use it wherever it reads well.
    - Do not optimise on a hunch.
rule_at: CONTRIBUTING.md:8
expect: nothing
