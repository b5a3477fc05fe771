why: It has never and a real decorator, but the condition needs a reader.
base: python-2
files:
  AGENTS.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Performance

    - Never put `functools.cache` on a function whose answer could go stale.
    - Tests should read like a description of the behaviour.
    - Always consider what happens when the input is empty.
rule_at: AGENTS.md:7
expect: nothing
