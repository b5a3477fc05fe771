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
src/lib.rs: |
  pub mod probe;
  pub mod schedule;
src/main.rs: |
  fn main() {
      println!("{}", kiln::schedule::target(30));
  }
src/probe.rs: |
  pub fn celsius(raw: u16) -> u32 {
      u32::from(raw) / 4
  }
src/schedule.rs: |
  pub fn target(minute: u32) -> u32 {
      (20 + minute * 2).min(1240)
  }
tests/firing.rs: |
  #[test]
  fn starts_cold() {
      assert_eq!(kiln::schedule::target(0), 20);
  }
Cargo.toml: |
  [package]
  name = "kiln"
  version = "0.7.0"
  edition = "2021"
