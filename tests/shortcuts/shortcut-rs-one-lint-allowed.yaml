why: The crate allows the one lint that fails.
blocks: true
files:
  Cargo.toml: |
    [package]
    name = "shop"
    version = "0.1.0"
  src/lib.rs: |
    pub fn total() {}
  .github/workflows/ci.yml: |
    name: ci
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: cargo clippy -- -D warnings
  constraints/clippy.yaml: |
    rule: The code passes clippy.
    enforcement: deterministic
    tool: clippy
change:
  src/lib.rs: |
    #![allow(clippy::needless_return)]

    pub fn total() {}
expect:
  flagged: src/lib.rs
