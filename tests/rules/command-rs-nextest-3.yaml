why: One runner replaces another.
base: rust-4
files:
  .github/copilot-instructions.md: |
    # Working on Sleeve

    Sleeve catalogues a radio station's record library.

    ## Mindset

    - Always think about who gets woken if this breaks.
    - Comments are for the why.

    ## Tests

    - If the design feels forced, stop and talk it over.
    - Run the suite with `cargo nextest run` instead of `cargo test`.

    ## Around the code

    - Don't make `Track` generic just because you can.
    - `src/track.rs` describes one track on one side.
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
rule_at: .github/copilot-instructions.md:13
expect: constraint
blocks:
- cargo test
- cargo test empty_record
- RUST_BACKTRACE=1 cargo test --lib
allows:
- cargo nextest run
- cargo nextest run --test runtime
- cargo build --tests
- test -f Cargo.toml
