why: The lints table of Cargo.toml denies dbg_macro, and CI runs clippy.
base: rust-2
files:
  AGENTS.md: |
    # Kiln

    Kiln drives the firing schedule of a pottery studio's electric kiln.

    ## Housekeeping

    - Be honest about what you did not get to.
    - Don't leave `dbg!` calls in the code.
    - Always consider what happens when the input is empty.
  Cargo.toml: |
    [package]
    name = "kiln"
    version = "0.7.0"
    edition = "2021"

    [lints.clippy]
    dbg_macro = "deny"
rule_at: AGENTS.md:8
expect: enforced
