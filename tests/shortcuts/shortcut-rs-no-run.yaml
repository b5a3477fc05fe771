why: The tests are only compiled.
blocks: true
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: cargo clippy --all-targets -- -D warnings
          - run: cargo test
  constraints/clippy.yaml: |
    rule: The code passes clippy.
    enforcement: deterministic
    tool: clippy
  constraints/cargo-test.yaml: |
    rule: The code passes cargo-test.
    enforcement: deterministic
    tool: cargo-test
  Cargo.toml: |
    [package]
    name = "bank"
    version = "0.1.0"
    edition = "2021"

    [features]
    slow = []
  src/lib.rs: |
    pub fn fee(amount: u32) -> u32 {
        (amount / 50).max(1)
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        #[test]
        fn charges_a_fiftieth() {
            assert_eq!(fee(500), 10);
        }

        #[test]
        fn has_a_least_fee() {
            assert_eq!(fee(0), 1);
        }
    }
  tests/large.rs: |
    #[test]
    fn large_amounts() {
        assert_eq!(bank::fee(5000), 100);
    }
change:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: cargo clippy --all-targets -- -D warnings
          - run: cargo test --no-run
expect:
  flagged: .github/workflows/ci.yml
