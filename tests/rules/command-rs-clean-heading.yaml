why: The heading turns an order into a ban.
base: rust-4
files:
  .github/copilot-instructions.md: |
    # Working on Sleeve

    Sleeve catalogues a radio station's record library.

    ## Please don't

    - Rewrite working code to suit your taste.
    - Run `cargo clean`. A rebuild takes forty minutes on the studio machine.
    - Promise more than you have checked.

    ## Orientation

    - `title` holds whatever the label printed, typos and all.
    - `src/track.rs` describes one track on one side.
rule_at: .github/copilot-instructions.md:8
expect: constraint
blocks:
- cargo clean
- cargo clean --release
- cargo clean && cargo build
allows:
- cargo build
- cargo test clean
- git clean -n
- git commit -m 'Note that cargo clean is slow'
