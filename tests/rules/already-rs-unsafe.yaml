why: Cargo's lint table forbids unsafe code and CI builds the crate.
base: rust-4
files:
  AGENTS.md: |
    # Working on Sleeve

    Sleeve catalogues a radio station's record library.

    ## Context

    - Don't make `Track` generic just because you can.
    - `title` holds whatever the label printed, typos and all.

    ## Safety

    - This crate contains no `unsafe` code, and you must not add any.
    - Small diffs get reviewed sooner.
  Cargo.toml: |
    [package]
    name = "sleeve"
    version = "0.7.0"
    edition = "2021"

    [lints.rust]
    unsafe_code = "forbid"
rule_at: AGENTS.md:12
expect: enforced
