why: The module with the tests is built only with a feature that CI leaves off.
constraint:
  id: tests
  rule: The tests pass.
  enforcement: deterministic
  tool: cargo-test
  paths:
  - src/db.rs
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
  src/lib.rs: |
    #[cfg(feature = "db")]
    mod db;
  src/db.rs: |
    #[test]
    fn adds() {
        assert_eq!(1 + 1, 2);
    }
violation:
  src/db.rs: |
    #[test]
    fn adds() {
        assert_eq!(1 + 1, 3);
    }
expect: unenforced
cause: paths-uncovered
truth: executed
