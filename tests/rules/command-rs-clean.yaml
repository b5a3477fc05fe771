why: The heading bans, and the bullet reads as an order.
base: rust-2
files:
  AGENTS.md: |
    # Kiln

    Kiln drives the firing schedule of a pottery studio's electric kiln.

    ## Do

    - Explain a change to a curve in words a potter would follow.
    - Avoid cleverness that the next person will have to decode.

    ## Do NOT

    - Run `cargo clean`. A cold build takes forty minutes on the board.
    - Guess at what a glaze needs.
rule_at: AGENTS.md:12
expect: constraint
blocks:
- cargo clean
- cargo clean --release
- cargo clean && cargo build
allows:
- cargo build
- cargo test clean
- cargo clippy
- git commit -m "Stop needing cargo clean"
