why: Cargo passes over a test target whose required features are off.
constraint:
  id: tests
  rule: The tests pass.
  enforcement: deterministic
  tool: cargo-test
  paths:
  - tests/**
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: cargo test
  Cargo.toml: |
    [package]
    name = "shop"
    version = "0.1.0"
    edition = "2021"

    [features]
    db = []

    [[test]]
    name = "db"
    required-features = ["db"]
  src/lib.rs: ''
  tests/db.rs: |
    #[test]
    fn adds() {
        assert_eq!(1 + 1, 2);
    }
  tests/sum.rs: |
    #[test]
    fn adds() {
        assert_eq!(1 + 1, 2);
    }
violation:
  tests/db.rs: |
    #[test]
    fn adds() {
        assert_eq!(1 + 1, 3);
    }
expect: partial
cause: paths-uncovered
truth: executed
