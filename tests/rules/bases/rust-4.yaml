Cargo.toml: |
  [package]
  name = "sleeve"
  version = "0.7.0"
  edition = "2021"
src/lib.rs: |
  pub mod track;

  pub fn runtime(tracks: &[track::Track]) -> u32 {
      tracks.iter().map(|t| t.seconds).sum()
  }
src/main.rs: |
  fn main() {
      println!("{}", sleeve::runtime(&[]));
  }
src/track.rs: |
  pub struct Track {
      pub title: String,
      pub seconds: u32,
  }
tests/runtime.rs: |
  #[test]
  fn empty_record() {
      assert_eq!(sleeve::runtime(&[]), 0);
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
