why: Clippy's lint for the macro is denied in Cargo.toml and CI runs Clippy.
base: rust-4
files:
  CLAUDE.md: |
    # Working on Sleeve

    Sleeve catalogues a radio station's record library.

    ## Good to know

    - `title` holds whatever the label printed, typos and all.
    - Avoid crowding `src/lib.rs` with detail that a newcomer can skip.

    ## Debugging

    - Never commit a `dbg!` call.
    - Most of us work on this part-time, so reviews can take a few days.
  Cargo.toml: |
    [package]
    name = "sleeve"
    version = "0.7.0"
    edition = "2021"

    [lints.clippy]
    dbg_macro = "deny"
rule_at: CLAUDE.md:12
expect: enforced
