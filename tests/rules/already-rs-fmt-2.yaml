why: CI runs the formatter in check mode.
base: rust-4
files:
  AGENTS.md: |
    # Sleeve agent guide

    Sleeve catalogues a radio station's record library.

    ## Wrapping up

    1. Comments are for the why.
    2. Finish every change with `cargo fmt`.

    ## Good to know

    - A new `trait` should pay for the indirection it brings.
    - `runtime()` leaves out the gaps between tracks.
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
          - run: cargo test
          - run: cargo fmt --all -- --check
rule_at: AGENTS.md:8
expect: enforced
