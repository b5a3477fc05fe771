why: A call is confined to one file, which is named first.
base: python-2
files:
  AGENTS.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Configuration

    - `src/apiary/config.py` is the only place where `os.getenv()` may be called.
    - A comment earns its place by saying why.
    - Avoid cleverness that the next person will have to decode.
  src/apiary/config.py: |
    import os

    CLUB = os.getenv("CLUB", "Dale")
rule_at: AGENTS.md:7
expect: constraint
catches:
  src/apiary/web/theme.py: |
    import os

    COLOUR = os.getenv("COLOUR", "amber")
passes:
  src/apiary/config.py: |
    import os

    CLUB = os.getenv("CLUB", "Dale")
    COLOUR = os.getenv("COLOUR", "amber")
  src/apiary/web/theme.py: |
    import os

    ROOT = os.getcwd()
