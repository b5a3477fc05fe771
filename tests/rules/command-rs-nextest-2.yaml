why: One subcommand gives way to another, whose name contains it.
base: rust-3
files:
  .github/copilot-instructions.md: |
    # Working on Kiln

    Kiln plans firing schedules for a pottery studio.
    Temperatures are whole degrees Celsius.

    ## Running the suite

    Run the suite with `cargo nextest run` instead of `cargo test`, which shares one simulated kiln between cases.

    ## Mindset

    - Prefer boring solutions to clever ones.
    - If the task is growing, stop and check in.
  .github/workflows/ci.yml: |
    name: CI
    on:
      pull_request:
      push:
        branches: [main]
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v4
          - uses: dtolnay/rust-toolchain@stable
          - run: cargo clippy --all-targets -- -D warnings
          - uses: taiki-e/install-action@nextest
          - run: cargo nextest run
rule_at: .github/copilot-instructions.md:8
expect: constraint
blocks:
- cargo test
- cargo test --test ramp
- cargo build && cargo test -q
allows:
- cargo nextest run
- cargo nextest run --test ramp
- cargo build --tests
- grep -rn "cargo test" .github
