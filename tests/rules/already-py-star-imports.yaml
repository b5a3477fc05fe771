why: F403 comes with the selected F group.
base: python-2
files:
  CONTRIBUTING.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Before review

    * The oldest parts of the code date from a weekend prototype.
    * Say so in your summary if you had to guess.
    * Wildcard imports (`from x import *`) are not accepted.
rule_at: CONTRIBUTING.md:9
expect: enforced
