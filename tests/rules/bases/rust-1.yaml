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
          with:
            components: clippy
        - run: cargo clippy --all-targets -- -D warnings
        - run: cargo test
Cargo.toml: |
  [package]
  name = "tally"
  version = "0.3.0"
  edition = "2021"
src/parse.rs: |
  pub struct Entry {
      pub category: String,
      pub cents: i64,
  }

  pub fn entry(line: &str) -> Option<Entry> {
      let (category, cents) = line.split_once(' ')?;
      Some(Entry {
          category: category.to_owned(),
          cents: cents.trim().parse().ok()?,
      })
  }
tests/total.rs: |
  #[test]
  fn skips_lines_it_cannot_read() {
      assert_eq!(tally::total("food 250\n???\nrent 900"), 1150);
  }
