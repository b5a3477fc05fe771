why: CI runs the checking form of the formatter that the rule names.
base: rust-3
files:
  CONTRIBUTING.md: |
    # Contributing to Kiln

    Kiln plans firing schedules for a pottery studio.
    `src/ramp.rs` works out how long a climb takes.

    ## Sending a patch

    1. Describe the firing that showed the problem.
    2. Run `cargo fmt` before you commit.

    ## Mindset

    - Don't add an abstraction for a single caller.
    - Do not guess at what the business wants.
    - Always explain a surprising decision to the reviewer.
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
rule_at: CONTRIBUTING.md:9
expect: enforced
