why: A description of the past names an old call and a new one.
base: typescript-2
files:
  CLAUDE.md: |
    # Gigboard

    Gigboard lists concerts and sells seats for small venues.

    ## Background

    - The first version kept the basket in `localStorage` instead of `sessionStorage`, which is why you will find both.
    - `seatsLeft()` never talks to the network.
    - The oldest parts of the code date from a weekend prototype.
rule_at: CLAUDE.md:7
expect: nothing
