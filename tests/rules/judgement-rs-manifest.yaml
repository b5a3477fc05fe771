why: Editing the file is limited only by the size of the benefit.
base: rust-4
files:
  CLAUDE.md: |
    # Sleeve

    Sleeve catalogues a radio station's record library.

    ## Good to know

    * Avoid crowding `src/lib.rs` with detail that a newcomer can skip.
    * A new `trait` should pay for the indirection it brings.
    * Don't make `Track` generic just because you can.

    ## Dependencies

    * Don't add to `Cargo.toml` for something a few honest lines could do.
    * Always think about who gets woken if this breaks.
rule_at: CLAUDE.md:13
expect: nothing
