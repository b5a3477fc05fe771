why: CI runs the same linter with more flags than the rule gives.
base: rust-3
files:
  AGENTS.md: |
    # Kiln

    Kiln plans firing schedules for a pottery studio.
    Temperatures are whole degrees Celsius.

    ## Working style

    - Small diffs get reviewed sooner.
    - Prefer boring solutions to clever ones.
    - Find the root cause before reaching for a workaround.

    ## Quality bar

    - Keep `cargo clippy` clean: a warning counts as a failure.
    - The studio's controller is slow, so be mindful of wasted work.
rule_at: AGENTS.md:14
expect: enforced
