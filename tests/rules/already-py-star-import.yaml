why: Ruff's F group stops wildcard imports, and the rule names no code.
base: python-3
files:
  AGENTS.md: |
    # Apiary

    Apiary tracks hive weights for a beekeeping co-op. Scales report in grams, about once an hour.

    ## Imports

    - Wildcard imports (`from x import *`) are not allowed.
    - A module that needs a great many imports is probably doing too much.

    ## General advice

    - Don't add an abstraction for a single caller.
    - Do not guess at what the business wants.
rule_at: AGENTS.md:7
expect: enforced
