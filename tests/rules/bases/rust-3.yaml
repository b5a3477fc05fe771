Cargo.toml: |
  [package]
  name = "kiln"
  version = "0.7.0"
  edition = "2021"
src/lib.rs: |
  pub mod ramp;
src/main.rs: |
  fn main() {
      println!("{:?}", kiln::ramp::minutes(20, 620, 100));
  }
src/ramp.rs: |
  pub fn minutes(from: u32, to: u32, per_hour: u32) -> Option<u32> {
      (to.checked_sub(from)? * 60).checked_div(per_hour)
  }
tests/ramp.rs: |
  #[test]
  fn six_hours_to_red_heat() {
      assert_eq!(kiln::ramp::minutes(20, 620, 100), Some(360));
  }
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
