why: A call follows never, but only one motive for it is forbidden.
base: python-3
files:
  AGENTS.md: |
    # Apiary agent guide

    Apiary tracks hive weights for a beekeeping co-op. The seasonal arithmetic is in `src/apiary/hives.py`.

    ## What reviewers look for

    - Look for an existing helper before writing your own.
    - Don't add an abstraction for a single caller.

    ## Types

    - Never use `cast()` just to quiet the type checker when the real problem is a wrong annotation.
    - The scale vendor's library has no type information.
rule_at: AGENTS.md:12
expect: nothing
