why: The ban covers a motive, not the keyword.
base: typescript-4
files:
  CLAUDE.md: |
    # Ferry

    Ferry sells tickets for the island crossings.

    ## Around the code

    - `isFull()` only counts foot passengers.
    - An `interface` earns its keep when it makes the caller easier to read.

    ## Types

    - Never reach for `as` just to quiet the compiler. A cast is fine when you know something that it cannot.
    - Leave a short note when you choose the less obvious route.
rule_at: CLAUDE.md:12
expect: nothing
