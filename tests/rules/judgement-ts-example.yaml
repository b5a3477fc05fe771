why: The code is one example of a broad idea.
base: typescript-4
files:
  AGENTS.md: |
    # Working on Ferry

    Ferry sells tickets for the island crossings.

    ## Design

    - Do not special-case individual routes (things like `route === "north"`); model the difference as data.
    - Comments are for the why.

    ## Context

    - `src/fares.ts` is where ticket prices come from.
    - `src/fares.test.ts` shows the tone we like in test names.
    - An `interface` earns its keep when it makes the caller easier to read.
rule_at: AGENTS.md:7
expect: nothing
