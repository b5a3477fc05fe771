why: CI runs the same clippy command.
base: rust-2
files:
  AGENTS.md: |
    # Kiln

    Kiln drives the firing schedule of a pottery studio's electric kiln.

    ## Definition of done

    1. Leave a module a little clearer than you found it.
    2. Always consider what happens when the input is empty.
    3. Make sure `cargo clippy --all-targets -- -D warnings` passes.
rule_at: AGENTS.md:9
expect: enforced
