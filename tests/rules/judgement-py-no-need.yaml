why: No need is not a ban.
base: python-2
files:
  AGENTS.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Types

    - Our users are not technical, and messages should respect that.
    - You don't have to write `from __future__ import annotations`, though nobody minds if you do.
    - Always consider what happens when the input is empty.
rule_at: AGENTS.md:8
expect: nothing
