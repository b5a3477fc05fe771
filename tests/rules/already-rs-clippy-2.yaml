why: CI runs the very command that the rule names.
base: rust-4
files:
  AGENTS.md: |
    # Working on Sleeve

    Sleeve catalogues a radio station's record library.

    ## Orientation

    - Durations are whole seconds, held as `u32`.
    - A new `trait` should pay for the indirection it brings.
    - `title` holds whatever the label printed, typos and all.

    ## Definition of done

    1. Leave a short note when you choose the less obvious route.
    2. `cargo clippy --all-targets -- -D warnings` exits cleanly.
rule_at: AGENTS.md:14
expect: enforced
