why: One subcommand replaces another, and the wanted one is named first.
base: rust-2
files:
  AGENTS.md: |
    # Kiln

    Kiln drives the firing schedule of a pottery studio's electric kiln.

    ## Testing

    - Run the tests with `cargo nextest run` rather than `cargo test`, which hangs on the serial-port mock.
    - Read the neighbouring code before settling on a design.
    - Fix causes, not symptoms.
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
rule_at: AGENTS.md:7
expect: constraint
blocks:
- cargo test
- cargo test starts_cold
- cargo build && cargo test --release
allows:
- cargo nextest run
- cargo nextest run --test firing
- cargo check --tests
- cargo build
