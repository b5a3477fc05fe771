why: Two subcommands are banned after the reason, and a third is allowed.
base: rust-3
files:
  AGENTS.md: |
    # Kiln agent guide

    Kiln plans firing schedules for a pottery studio. `src/ramp.rs` works out how long a climb takes.

    ## Releases

    Releases are cut by the tag workflow, so do not run `cargo publish` or `cargo yank` yourself.
    `cargo package` is a harmless way to see what would ship.

    ## What reviewers look for

    - Look for an existing helper before writing your own.
    - Prefer boring solutions to clever ones.
    - Do not guess at what the business wants.
rule_at: AGENTS.md:7
expect: constraint
blocks:
- cargo publish
- cargo publish --allow-dirty
- cargo yank --version 0.6.0
allows:
- cargo package
- cargo package --list
- git log --grep publish
- echo "cargo publish runs in CI"
