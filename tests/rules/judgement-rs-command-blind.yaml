why: The command is fine; only trusting it too far is warned against.
base: rust-2
files:
  .github/copilot-instructions.md: |
    # Kiln

    Kiln drives the firing schedule of a pottery studio's electric kiln.

    ## Verifying

    - Never treat a green `cargo check` as proof that a firing curve is safe.
    - `src/probe.rs` converts the thermocouple's raw counts.
    - Always consider what happens when the input is empty.
rule_at: .github/copilot-instructions.md:7
expect: nothing
