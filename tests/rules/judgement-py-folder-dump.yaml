why: It has a prohibition and a real path, but relatedness needs a reader.
base: python-2
files:
  CONTRIBUTING.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Structure

    - Do not let `src/apiary/core/honey.py` turn into a dumping ground for unrelated helpers.
    - `apiary.web` is what the members see.
    - Leave a module a little clearer than you found it.
rule_at: CONTRIBUTING.md:7
expect: nothing
